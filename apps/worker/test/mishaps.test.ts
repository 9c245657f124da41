/** Work that must end, and end the same way, whatever fails or however the clock moves. */

import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { addDays } from "@wordhand/engine";
import { expect, test, vi } from "vitest";
import { PlayerShard } from "../src/index.ts";
import {
  as,
  befriend,
  breakTable,
  contentsOf,
  dealKnownCards,
  finishJobs,
  GAME,
  read,
  recover,
  runDueAlarms,
  settledBoard,
  shardObject,
  signUp,
  signUpAccount,
  submit,
} from "./play.ts";
import { evict, OPERATOR, passSeconds, setClock, TODAY, TOMORROW, watchObjects } from "./world.ts";

const board = (day = TODAY) => env.BOARDS.getByName(`decks/${day}`);
const scoresOf = ({ entries }) => entries.map(({ score }) => score);
const hide = ({ player }, hidden = true) =>
  as(OPERATOR, "PUT", "/operator/hidden", { players: [player.id], hidden });
const job = async (name) =>
  (await read(OPERATOR, "/operator/overview")).jobs.find((each) => each.name === name);

/** Replaces one method of a shard's class until the test ends. */
const spyOnShards = (method) =>
  runInDurableObject(shardObject(1), (shard) => ({
    spy: vi.spyOn(Object.getPrototypeOf(shard), method),
  }));

async function midnight(day) {
  setClock(`${day}T00:10Z`);
  const ladder = env.LADDER.getByName("ladder");
  await ladder.catchUp();
  await runDueAlarms(ladder);
}

/** Gives players five completed days that end with `last`, straight in their shard. */
async function playFiveDays(guests, last) {
  for (let back = 4; back >= 0; back--) {
    const day = addDays(last, -back);
    setClock(`${day}T12:00Z`);
    await dealKnownCards(day);
    for (const guest of guests) await submit(guest, GAME[57], { day });
  }
}

test("an exception inside an object is a 500 with a log line, and is not retried", async () => {
  await dealKnownCards();
  const guest = await signUp();
  await breakTable(1, "attempts");
  const logged = vi.spyOn(console, "error");
  const { status, headers, body } = await submit(guest, GAME[57]);
  expect([status, body.code, headers.get("Retry-After")]).toEqual([500, "internal", null]);
  expect(logged.mock.calls).toEqual([[expect.stringMatching(/request-internal.*no such table/)]]);
});

test("a key with an unopened shard's number reaches the directory once in a while", async () => {
  await signUp();
  const reached = watchObjects();
  for (const shard of [2, 2, 3, 4, 2]) await read({ token: `100${shard}${"A".repeat(32)}` }, "/me");
  expect(reached).toHaveLength(2);
  passSeconds(5);
  const opened = await env.DIRECTORY.getByName("directory").openIn("enam");
  await read({ token: `1002${"A".repeat(32)}` }, "/me");
  expect(reached.at(-1)).toBe(`SHARDS ${opened.shards.length}`);
});

test("players play on while the directory is down", async () => {
  await dealKnownCards();
  const guest = await signUp();
  await runInDurableObject(env.DIRECTORY.getByName("directory"), (_, { storage }) => {
    storage.sql.exec("DROP TABLE launch");
  });
  vi.spyOn(console, "error").mockImplementation(() => {});
  passSeconds(600);
  expect((await submit(guest, GAME[57])).status).toBe(201);
});

test("while the directory is down, a board asks the shards that it last knew", async () => {
  await dealKnownCards();
  const guest = await signUp();
  await submit(guest, GAME[57]);
  await settledBoard();
  await submit(guest, GAME[474]);
  await evict();
  await runInDurableObject(env.DIRECTORY.getByName("directory"), (_, { storage }) => {
    storage.sql.exec("DROP TABLE launch");
  });
  vi.spyOn(console, "error").mockImplementation(() => {});
  expect(scoresOf(await settledBoard())).toEqual([474]);
});

test("while the directory is down, a board that was never read is not shown as empty", async () => {
  await dealKnownCards();
  await submit(await signUp(), GAME[57]);
  await settledBoard();
  await runInDurableObject(env.DIRECTORY.getByName("directory"), (_, { storage }) => {
    storage.sql.exec("DROP TABLE launch");
  });
  vi.spyOn(console, "error").mockImplementation(() => {});
  expect(scoresOf(await read({}, `/daily/decks/${TODAY}/first-tries`))).toEqual([57]);
});

test("a shard's part that comes too late for one refresh serves the next, unless a newer one has come", async () => {
  await dealKnownCards();
  const guest = await signUp();
  await submit(guest, GAME[57]);
  await settledBoard();
  vi.spyOn(console, "error").mockImplementation(() => {});
  const { boardPart } = PlayerShard.prototype;
  const { spy } = await spyOnShards("boardPart");

  /** Refreshes the board while the shard holds its answer back, and gives the way to let that go. */
  async function refreshWithoutShard() {
    const held = { isLetGo: false, isSent: false };
    spy.mockImplementationOnce(async function (on) {
      const answer = boardPart.call(this, on);
      while (!held.isLetGo) await scheduler.wait(1);
      held.isSent = true;
      return answer;
    });
    const realTimer = setTimeout;
    const timers = vi.spyOn(globalThis, "setTimeout");
    timers.mockImplementation((work, ms) => realTimer(work, ms === 2000 ? 20 : ms));
    const scores = scoresOf(await settledBoard());
    timers.mockRestore();
    return {
      scores,
      async letGo() {
        held.isLetGo = true;
        await vi.waitUntil(() => held.isSent, { interval: 1 });
      },
    };
  }
  function refreshWithShardDown() {
    spy.mockImplementationOnce(() => {
      throw new Error("Down");
    });
    return settledBoard().then(scoresOf);
  }

  await submit(guest, GAME[474]);
  const late = await refreshWithoutShard();
  expect([late.scores, await refreshWithShardDown()]).toEqual([[57], [57]]);
  await late.letGo();
  expect(await refreshWithShardDown()).toEqual([474]);

  const overtaken = await refreshWithoutShard();
  await submit(guest, GAME[554]);
  expect(scoresOf(await settledBoard())).toEqual([554]);
  await overtaken.letGo();
  expect(await refreshWithShardDown()).toEqual([554]);
});

test("a placed guest who merges into an unplaced account keeps the division, and is filed in it", async () => {
  const [account, guest] = [await signUpAccount(), await signUp("NA")];
  await playFiveDays([guest], addDays(TODAY, 4));
  const day = addDays(TODAY, 5);
  await midnight(day);
  await dealKnownCards(day);
  const { division } = (await read(guest, "/me")).standing;
  await submit(account, GAME[554], { day });
  const mend = await breakTable(1, "aliases");
  await recover(account, guest);
  await mend();
  await finishJobs([1, 2]);

  expect(division).not.toBeNull();
  expect((await read(account, "/me")).standing).toMatchObject({ division, rejoins: true });
  expect(scoresOf(await read({}, `/daily/decks/${day}/divisions/${division}`))).toEqual([554]);
  await midnight(addDays(day, 1));
  const { standing } = await read(account, "/me");
  expect(standing).toMatchObject({ division, rejoins: false, percentile: 50 });
});

test("hidden players leave the pool at the next midnight, and come back when shown", async () => {
  const guests = [await signUp(), await signUp(), await signUp()];
  const last = addDays(TODAY, 4);
  await playFiveDays(guests, last);
  const pool = async () => (await read(guests[0], "/me")).standing.pool;
  await midnight(addDays(last, 1));
  for (const guest of guests.slice(1)) await hide(guest);
  expect(await pool()).toBe(3);
  await midnight(addDays(last, 2));
  expect(await pool()).toBe(1);
  await hide(guests[1], false);
  await midnight(addDays(last, 3));
  expect(await pool()).toBe(2);
});

test("a deleted player's row on a closed board can be hidden", async () => {
  await dealKnownCards();
  const guest = await signUp();
  await submit(guest, GAME[57]);
  setClock(`${TOMORROW}T12:00Z`);
  await as(guest, "DELETE", "/me");
  await as(OPERATOR, "DELETE", `/operator/players/${guest.player.id}/name`);
  expect((await settledBoard()).entries[0].player.name).toBe("Deleted player");
  expect((await hide(guest)).status).toBe(200);
  expect(await settledBoard()).toMatchObject({ players: 0, entries: [] });
});

test("a deleted player's name is in no board's stored parts", async () => {
  await dealKnownCards();
  const guest = await signUp();
  await as(guest, "PATCH", "/me", { name: "Marguerite" });
  await submit(guest, GAME[57]);
  setClock("2090-03-21T12:00Z");
  await settledBoard();
  await read({}, `/weeks/${TODAY}/leaderboard`);
  const stored = async () =>
    JSON.stringify(
      await Promise.all([board(), env.BOARDS.getByName("league/2090-03-13")].map(contentsOf)),
    );
  expect((await stored()).match(/Marguerite/g)).toHaveLength(2);
  await evict();
  await as(guest, "DELETE", "/me");
  expect(await stored()).not.toContain("Marguerite");
});

test("deletion takes a merged guest's name from the boards that were open at the merge", async () => {
  await dealKnownCards();
  const [guest, account] = [await signUp("NA"), await signUpAccount()];
  await as(guest, "PATCH", "/me", { name: "Marguerite" });
  await submit(guest, GAME[57]);
  await settledBoard();
  await read({}, `/daily/decks/${TODAY}/first-tries`);
  await read({}, `/weeks/${TODAY}/leaderboard`);
  const boards = [`decks/${TODAY}`, `decks-first/${TODAY}`, "league/2090-03-13"];
  const stored = async () =>
    JSON.stringify(await Promise.all(boards.map((name) => contentsOf(env.BOARDS.getByName(name)))));
  expect((await stored()).match(/Marguerite/g)).toHaveLength(3);
  await recover(account, guest);
  await as(account, "DELETE", "/me");
  expect(await stored()).not.toContain("Marguerite");
});

test("a deleted player's games cannot be watched while a friend's shard holds the deletion up", async () => {
  await dealKnownCards();
  const [guest, friend] = [await signUp(), await signUp("NA")];
  await befriend(guest, friend);
  await submit(guest, GAME[57]);
  setClock(`${TOMORROW}T12:00Z`);
  await breakTable(2, "friends");
  await as(guest, "DELETE", "/me");
  const game = await read({}, `/daily/decks/${TODAY}/leaderboard/${guest.player.id}`);
  expect(game.code).toBe("not-found");
});

test("a board goes on changing when the clock steps back", async () => {
  await dealKnownCards();
  await submit(await signUp(), GAME[57]);
  await settledBoard();
  passSeconds(-3600);
  await submit(await signUp(), GAME[474]);
  expect(scoresOf(await settledBoard())).toEqual([474, 57]);
});

test("a final board neither gains nor loses a player when the clock steps back across its close", async () => {
  await dealKnownCards();
  const [early, late] = [await signUp(), await signUp()];
  await submit(early, GAME[57]);
  setClock(`${TOMORROW}T01:05Z`);
  expect((await settledBoard()).final).toBe(true);
  setClock(`${TOMORROW}T00:50Z`);
  await evict();
  expect((await submit(late, GAME[474])).body.ranked).toBe(false);
  await as(early, "DELETE", "/me");
  expect(await settledBoard()).toMatchObject({ final: true, histogram: [[57, 1]] });
});

test.each([
  ["a new server", false],
  ["a server with players", true],
])("%s recovers from one start with the clock a year fast", async (_, isOld) => {
  const guests = isOld ? [await signUp()] : [];
  setClock("2091-03-14T12:00Z");
  await dealKnownCards();
  await board().close();
  await midnight("2091-03-15");

  setClock(`${TODAY}T12:00Z`);
  expect(await job("Midnight")).toMatchObject({
    healthy: false,
    detail: expect.stringContaining("clock"),
  });
  await midnight(TODAY);
  guests.push(await signUp());
  const last = addDays(TODAY, 4);
  await playFiveDays(guests, last);
  await midnight(addDays(last, 1));
  expect((await read(guests[0], "/me")).standing).toMatchObject({
    pool: guests.length,
    division: "challenger",
  });
  expect((await job("Midnight")).healthy).toBe(true);
  expect((await read({}, `/weeks/${TODAY}/leaderboard`)).players).toBe(guests.length);
});

test("the overview names a shard that cannot store anything, and one that is nearly too large", async () => {
  await signUp();
  vi.spyOn(console, "error").mockImplementation(() => {});
  expect((await job("Shards")).healthy).toBe(true);
  await runInDurableObject(shardObject(1), (_, { storage }) => {
    storage.sql.exec(`CREATE TRIGGER full BEFORE INSERT ON write_check
      BEGIN SELECT RAISE(ABORT, 'database or disk is full'); END`);
  });
  expect(await job("Shards")).toMatchObject({
    healthy: false,
    detail: expect.stringContaining("disk"),
  });
  (await spyOnShards("tryWriting")).spy.mockReturnValue(7.2e9);
  expect((await job("Shards")).detail).toBe("Shard 1 holds 7.2 GB, and Cloudflare allows 10.");
});
