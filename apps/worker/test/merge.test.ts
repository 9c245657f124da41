import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { beforeEach, expect, test, vi } from "vitest";
import { hashOf } from "../src/rpc/keys.ts";
import {
  as,
  attemptsOf,
  befriend,
  breakTable,
  dealKnownCards,
  finishJobs,
  foundLeague,
  friendInvite,
  GAME,
  lastPart,
  linkTo,
  read,
  recover,
  runDueAlarms,
  settledBoard,
  shardObject,
  signUp,
  signUpAccount,
  startDay,
  submit,
} from "./play.ts";
import { api, evict, passSeconds, TODAY, TOMORROW } from "./world.ts";

let account;
beforeEach(async () => {
  await dealKnownCards();
  account = await signUpAccount("EU");
});

const rows = ({ entries }) => entries.map(({ player, score }) => [player.id, score]);
const scoresOf = async (player, day) => (await attemptsOf(player, day)).map(({ score }) => score);

/** An account and a guest who have both played a closed day and an open one. */
async function playBoth(continent) {
  const [guest, friend] = [await signUp(continent), await signUp("AS")];
  await submit(account, GAME[57]);
  const link = await linkTo(guest, GAME[474]);
  await startDay(TOMORROW);
  await submit(account, GAME[474], { day: TOMORROW });
  await submit(guest, GAME[554], { day: TOMORROW });
  await befriend(guest, friend);
  return { guest, friend, link, league: await foundLeague(guest, friend) };
}

async function expectMerged({ guest, friend, link, league }) {
  const { id, name } = account.player;
  expect(await read(account, "/me")).toMatchObject({ merging: false, trophies: 9 });
  expect([await scoresOf(account), await scoresOf(account, TOMORROW)]).toEqual([
    [57, 474],
    [474, 554],
  ]);
  expect(await settledBoard(TOMORROW)).toMatchObject({ players: 1, histogram: [[554, 1]] });
  expect(rows(await read({}, `/weeks/${TODAY}/leaderboard`))).toEqual([[id, 474 + 554]]);
  expect(rows(await settledBoard(TODAY))).toEqual([
    [guest.player.id, 474],
    [id, 57],
  ]);
  const shared = (await api("GET", `/shares/${link}`)).body;
  expect(shared).toMatchObject({ player: { name }, mergedInto: id });
  expect((await read(friend, "/friends")).friends).toEqual([account.player]);
  expect((await read(account, "/friends")).friends).toEqual([friend.player]);
  expect((await read(account, "/leagues")).leagues).toMatchObject([
    { id: league.id, owner: id, members: 2 },
  ]);
  expect((await read(account, "/me/stats/decks")).bestWords[0].word).toBe("OBJECTIVE");
}

test.each(["EU", "NA"])(
  "a guest from %s is merged into one row on open boards, and no closed one changes",
  async (continent) => {
    const played = await playBoth(continent);
    await recover(account, played.guest);
    expect((await recover(account, played.guest)).status).toBe(201);
    await expectMerged(played);
  },
);

test.each([
  ["before the guest is frozen", 2, "sessions"],
  ["while attempts are read", 2, "move_logs"],
  ["while trophies are taken in", 1, "best_words"],
  ["while friends are told", 3, "friends"],
])("a merge that fails %s is finished by the alarm", async (_, shard, table) => {
  const played = await playBoth("NA");
  const mend = await breakTable(shard, table);
  expect((await recover(account, played.guest)).status).toBe(201);
  expect((await read(account, "/me")).merging).toBe(true);
  await mend();
  await evict();
  passSeconds(60);
  await runDueAlarms(shardObject(1));
  await expectMerged(played);
});

test("a merged guest's token sends queued attempts on, and nothing else, until a sign-out everywhere", async () => {
  const guest = await signUp("NA");
  const { id } = (await submit(guest, GAME[57])).body;
  const { recoveryCode: code } = (await recover(account, guest)).body;
  expect((await submit(guest, GAME[57], { id })).status).toBe(200);
  expect((await submit(guest, GAME[474])).status).toBe(201);
  expect(await scoresOf(account)).toEqual([57, 474]);
  expect((await as(guest, "GET", "/me/export")).status).toBe(401);

  await as(account, "DELETE", "/sessions");
  await recover({ code });
  expect((await submit(guest, GAME[554])).status).toBe(401);
});

test("a guest's invite follows them through two merges, until it is replaced", async () => {
  const [first, second] = [await signUp("EU"), await signUp("NA")];
  await submit(first, GAME[57]);
  const invite = `/friend-invites/${await friendInvite(first)}`;
  const code = lastPart((await as(second, "POST", "/me/device-link")).body.url);
  await as(first, "POST", "/sessions/device", { code });
  await recover(account, second);
  expect(await scoresOf(account)).toEqual([57]);
  expect((await read({}, invite)).player).toEqual(account.player);
  await as(account, "POST", "/friends/invite");
  expect((await read({}, invite)).code).toBe("not-found");
});

test("days played apart make one streak", async () => {
  const guest = await signUp("NA");
  await submit(account, GAME[57]);
  for (const [day, player] of [
    [TOMORROW, guest],
    ["2090-03-16", account],
  ]) {
    await startDay(day);
    await submit(player, GAME[57], { day });
  }
  await recover(account, guest);
  const { trophies } = await read(account, "/me/trophies");
  expect(trophies.find(({ id }) => id === "hat-trick").earned.day).toBe("2090-03-16");
  expect(await read(account, "/me")).toMatchObject({
    streaks: { decks: 3 },
    standing: { placementDays: 3 },
  });
});

test("an account is never merged into another", async () => {
  const other = await signUpAccount("NA");
  await submit(other, GAME[57]);
  await recover(account, other);
  expect([await scoresOf(account), await scoresOf(other)]).toEqual([[], [57]]);
});

test.each([[["EU", "NA"]], [["EU", "EU"]], [["NA", "EU", "AS"]]])(
  "guests from %j who are each owed the next end as one player",
  async (continents) => {
    vi.spyOn(console, "error").mockImplementation(() => {});
    const ring = [];
    for (const continent of continents) ring.push(await signUp(continent));
    const shardOf = ({ token }) => Number(token.slice(1, 4));
    // The rows that sign-ins at the same moment leave, and that release 0.1.0 retried for ever.
    for (const [index, guest] of ring.entries()) {
      await submit(guest, GAME[57]);
      const next = ring[(index + 1) % ring.length];
      const hash = [...new Uint8Array(await hashOf(next.token))];
      const job = JSON.stringify({
        kind: "merge",
        guest: { shard: { number: shardOf(next) }, hash },
      });
      await runInDurableObject(shardObject(shardOf(guest)), (_, { storage }) => {
        storage.sql.exec(
          "INSERT INTO jobs (player, job, due, tries) VALUES (?, ?, 0, 9)",
          guest.player.id,
          job,
        );
      });
    }
    await finishJobs(ring.map(shardOf));
    const left = (await Promise.all(ring.map((guest) => read(guest, "/me")))).filter(
      ({ player }) => player,
    );
    expect(left).toMatchObject([{ merging: false }]);
    const survivor = ring.find(({ player }) => player.id === left[0].player.id);
    expect(await scoresOf(survivor)).toHaveLength(ring.length);
    expect((await settledBoard()).histogram).toEqual([[57, 1]]);
  },
);

test("a merge within one shard makes no call to that shard through a stub", async () => {
  const guest = await signUp("EU");
  await submit(guest, GAME[57]);
  const stubs = vi.spyOn(Object.getPrototypeOf(env.SHARDS), "getByName");
  await recover(account, guest);
  expect(stubs.mock.calls.filter(([name]) => name === "1")).toHaveLength(1);
  expect(await scoresOf(account)).toEqual([57]);
});
