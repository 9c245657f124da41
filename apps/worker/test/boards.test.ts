import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { beforeEach, expect, test, vi } from "vitest";
import { firstTryBoard, freshMsOf, weekBoard } from "../src/rpc/board-kinds.ts";
import {
  as,
  befriend,
  breakTable,
  dealKnownCards,
  foundLeague,
  GAME,
  prepareDay,
  read,
  recover,
  settledBoard,
  signUp,
  signUpAccount,
  startDay,
  submit,
} from "./play.ts";
import {
  api,
  broken,
  evict,
  OPERATOR,
  passSeconds,
  runCron,
  setClock,
  TODAY,
  TOMORROW,
  watchObjects,
} from "./world.ts";

beforeEach(() => dealKnownCards());

const boardObject = () => env.BOARDS.getByName(`decks/${TODAY}`);
const alarmTime = () => runInDurableObject(boardObject(), (_, { storage }) => storage.getAlarm());
const isFinal = () =>
  runInDurableObject(boardObject(), (_, { storage }) => {
    return storage.sql.exec("SELECT final FROM deal").one().final === 1;
  });

async function play(continent, score) {
  const guest = await signUp(continent);
  return { ...guest, receipt: (await submit(guest, GAME[score])).body };
}

test("an unplayed day has an empty board", async () => {
  expect(await settledBoard()).toEqual({
    players: 0,
    entries: [],
    groups: [],
    histogram: [],
    final: false,
  });
});

test("ranks with ties are right across several shards", async () => {
  const ids = [];
  for (const [continent, score] of Object.entries({ EU: 474, NA: 554, AS: 474, OC: 554, SA: 57 })) {
    ids.push((await play(continent, score)).player.id);
  }
  ids.push((await play("EU", 474)).player.id);
  expect(new Set(ids.map((id) => id.slice(0, 4))).size).toBe(5);

  const { players, entries } = await settledBoard();
  expect(players).toBe(6);
  expect(entries.map(({ rank, score }) => `${rank}:${score}`).join(" ")).toBe(
    "1:554 1:554 3:474 3:474 3:474 6:57",
  );
  expect(entries.map((entry) => entry.player.id).sort()).toEqual(ids.sort());
  expect((await play("AF", 474)).receipt).toMatchObject({ rank: 3, players: 7 });
});

test("a board lists 100, and counts and ranks the rest", async () => {
  await Promise.all(Array.from({ length: 104 }, (_, i) => play(i % 2 ? "EU" : "NA", 474)));
  const { players, entries } = await settledBoard();
  expect([players, entries.length]).toEqual([104, 100]);
  passSeconds(1);
  expect((await play("EU", 57)).receipt).toMatchObject({ rank: 105, players: 105 });
  await settledBoard();
  passSeconds(1);
  expect((await play("EU", 57)).receipt).toMatchObject({ rank: 105, players: 106 });
});

test("a warm board is read without a Durable Object", async () => {
  const reached = watchObjects();
  await settledBoard();
  expect(reached.splice(0)).toEqual(["DIRECTORY directory", `BOARDS decks/${TODAY}`]);
  expect((await api("GET", `/daily/decks/${TODAY}/leaderboard`)).status).toBe(200);
  expect(reached).toEqual([]);
});

test("isolates in one location share a board, until it is too old", async () => {
  await play("EU", 554);
  await settledBoard();
  const reached = watchObjects();
  passSeconds(5);
  expect((await api("GET", `/daily/decks/${TODAY}/leaderboard`)).body.players).toBe(1);
  expect(reached.splice(0)).toEqual(["DIRECTORY directory"]);
  await settledBoard();
  expect(reached).toEqual([`BOARDS decks/${TODAY}`]);
});

test("a board is served when the location's cache fails", async () => {
  await play("EU", 554);
  const { fail } = broken();
  for (const method of ["match", "put"]) vi.spyOn(caches.default, method).mockImplementation(fail);
  expect((await settledBoard()).players).toBe(1);
});

test("a part that was not yet stored is stored once its shard goes down", async () => {
  await play("EU", 554);
  await play("EU", 474);
  await settledBoard();
  await breakTable(1, "histograms");
  await settledBoard();
  await evict();
  expect((await settledBoard()).players).toBe(2);
});

test("a shard that is down keeps its last part, also through an eviction", async () => {
  await play("EU", 554);
  await settledBoard();
  await breakTable(1, "histograms");
  await evict();
  await play("NA", 474);
  expect((await settledBoard()).entries.map((entry) => entry.score)).toEqual([554, 474]);
});

test("a day sets its alarm for the close once it is solved", async () => {
  await prepareDay();
  expect(await alarmTime()).toBe(Date.parse(`${TOMORROW}T01:00Z`));
});

test("a board is final only once every shard has answered after the close", async () => {
  await prepareDay();
  await play("EU", 554);
  await play("NA", 474);
  const mend = await breakTable(2, "histograms");
  setClock(`${TOMORROW}T01:00Z`);
  await runCron().catch(() => {});
  expect(await isFinal()).toBe(false);
  expect(await alarmTime()).toBe(Date.parse(`${TOMORROW}T01:01Z`));

  await mend();
  expect(await runDurableObjectAlarm(boardObject())).toBe(true);
  expect(await isFinal()).toBe(true);
  expect(await alarmTime()).toBeNull();
  expect(await settledBoard()).toMatchObject({ players: 2, final: true });
});

test("with many shards a board waits longer for a refresh, and a whole day's never 30 seconds", () => {
  const day = { game: "decks", day: TODAY };
  const boards = [day, firstTryBoard(day), { ...day, division: "pro" }, weekBoard(TODAY)];
  expect(boards.map((board) => freshMsOf(board, 10))).toEqual([5000, 5000, 5000, 5000]);
  expect(boards.map((board) => freshMsOf(board, 60))).toEqual([25_000, 25_000, 30_000, 30_000]);
});

const view = (player, among = "leaderboard") =>
  read(player, `/boards/decks/${TODAY}?among=${among}`);
const written = ({ lines }) =>
  lines.map(({ rank, score, named }) => `${rank} ${score} ${named.map(({ is }) => is ?? "-")}`);

test("a board shows the caller's new score at once, and picks out their friends", async () => {
  const [friend, stranger] = [await play("NA", 554), await play("EU", 57)];
  const own = await signUp();
  await befriend(own, friend);
  await settledBoard();
  await submit(own, GAME[474]);
  const shown = await view(own);
  expect(written(shown)).toEqual(["1 554 friend", "2 474 you", "3 57 -"]);
  expect(shown).toMatchObject({ players: 3, place: { rank: 2, beaten: 1 }, chart: null });
  expect(written(await view(own, "friends"))).toEqual(["1 554 friend", "2 474 you"]);
  expect(written(await view({}))).toEqual(["1 554 -", "2 57 -"]);
  expect((await view(stranger, "week")).place.score).toBe(57);
});

test("a hidden friend is not named on a public board", async () => {
  const [own, friend] = [await play("EU", 57), await play("NA", 474)];
  await play("NA", 474);
  await befriend(own, friend);
  await as(OPERATOR, "PUT", "/operator/hidden", { players: [friend.player.id], hidden: true });
  await settledBoard();
  expect(written(await view(own))).toEqual(["1 474 -", "2 57 you"]);
});

test("a guest merged after the close is on every board once, as oneself, with a game to watch", async () => {
  const [guest, friend] = [await play("EU", 474), await play("NA", 554)];
  await befriend(guest, friend);
  const league = await foundLeague(friend, guest);
  await startDay("2090-03-20");
  const account = await signUpAccount("AS");
  await recover(account, guest);
  for (const among of ["first-tries", "leaderboard", "week", "friends", `leagues/${league.id}`]) {
    const shown = await view(account, among);
    expect([shown.players, ...written(shown)], among).toEqual([2, "1 554 friend", "2 474 you"]);
    expect(written(await view(friend, among)), among).toEqual(["1 554 you", "2 474 friend"]);
    if (among === "week") continue;
    const { id } = shown.lines[1].named[0].player;
    expect((await read(account, `/boards/decks/${TODAY}/${id}?among=${among}`)).score).toBe(474);
  }
  const { rows } = await read(account, `/leagues/${league.id}/weeks/${TODAY}`);
  expect(rows.map(({ you }) => you)).toEqual([false, true]);
});

test("a board that does not exist, or is not the caller's, is refused with the reason", async () => {
  const own = await signUp();
  const league = await foundLeague(await signUp());
  expect(await view(own, "everybody")).toMatchObject({
    code: "malformed",
    detail: expect.stringContaining("among"),
  });
  expect((await view(own, `leagues/${league.id}`)).code).toBe("not-found");
  expect((await view({}, "friends")).code).toBe("unauthenticated");
  expect((await read(own, `/boards/cardwords/${TODAY}?among=divisions/pro`)).code).toBe(
    "not-found",
  );
  expect((await read(own, `/boards/decks/${TOMORROW}`)).code).toBe("not-found");
});
