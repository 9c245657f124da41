import { evictAllDurableObjects, runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { beforeEach, expect, test, vi } from "vitest";
import { firstTryBoard, freshMsOf, weekBoard } from "../src/rpc/board-kinds.ts";
import {
  breakTable,
  dealKnownCards,
  GAME,
  prepareDay,
  settledBoard,
  signUp,
  submit,
} from "./play.ts";
import {
  api,
  broken,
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
  expect(reached.splice(0)).toEqual([`BOARDS decks/${TODAY}`]);
  expect((await api("GET", `/daily/decks/${TODAY}/leaderboard`)).status).toBe(200);
  expect(reached).toEqual([]);
});

test("isolates in one location share a board, until it is too old", async () => {
  await play("EU", 554);
  await settledBoard();
  const reached = watchObjects();
  passSeconds(5);
  expect((await api("GET", `/daily/decks/${TODAY}/leaderboard`)).body.players).toBe(1);
  expect(reached).toEqual([]);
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
  await evictAllDurableObjects();
  expect((await settledBoard()).players).toBe(2);
});

test("a shard that is down keeps its last part, also through an eviction", async () => {
  await play("EU", 554);
  await settledBoard();
  await breakTable(1, "histograms");
  await evictAllDurableObjects();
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

test("with many shards, only the divisions and The League wait longer for a refresh", () => {
  const day = { game: "decks", day: TODAY };
  const boards = [day, firstTryBoard(day), { ...day, division: "pro" }, weekBoard(TODAY)];
  expect(boards.map((board) => freshMsOf(board, 10))).toEqual([5000, 5000, 5000, 5000]);
  expect(boards.map((board) => freshMsOf(board, 60))).toEqual([5000, 5000, 30_000, 30_000]);
});
