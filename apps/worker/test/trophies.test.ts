import { env } from "cloudflare:workers";
import { addDays } from "@wordhand/engine";
import { beforeEach, expect, test } from "vitest";
import { dealKnownCards, GAME, keysOf, read, signUp, startDay, submit } from "./play.ts";
import { passSeconds, setClock, TODAY, TOMORROW } from "./world.ts";

let guest;
beforeEach(async () => {
  await dealKnownCards();
  guest = await signUp();
});

const won = async (score, options) => (await submit(guest, GAME[score], options)).body.trophies;
const trophy = async (id) => (await read(guest, "/me/trophies")).trophies.find((t) => t.id === id);

async function publishPerfect(day, perfect) {
  return env.KV.put((await keysOf(day)).targets, JSON.stringify({ perfect, everyday: null }));
}

test("a receipt lists what its attempt won, again if it is resent, and the cabinet keeps it", async () => {
  const id = crypto.randomUUID();
  expect([await won(57, { id }), await won(57, { id }), await won(57)]).toEqual([
    ["first-hand"],
    ["first-hand"],
    [],
  ]);
  expect((await trophy("first-hand")).earned).toEqual({
    at: `${TODAY}T12:00:00.000Z`,
    day: TODAY,
    attempt: id,
  });
  expect(await trophy("warming-up")).toMatchObject({ progress: 57, goal: 300, earned: null });
  expect((await trophy("placed")).progress).toBe(1);
  expect((await read(guest, "/me")).trophies).toBe(1);
});

test("an unranked attempt wins nothing", async () => {
  await startDay(TOMORROW);
  expect(await won(554)).toEqual([]);
  expect(await read(guest, "/me/stats/decks")).toMatchObject({ days: [], bestWords: [] });
});

test("a day finished in the hour after midnight joins a streak up", async () => {
  const third = addDays(TODAY, 2);
  await won(57);
  await startDay(TOMORROW);
  await startDay(third);
  setClock(`${third}T00:10Z`);
  expect(await won(57, { day: third })).toEqual([]);
  expect(await won(57, { day: TOMORROW })).toEqual(["hat-trick"]);
});

test("Near Perfect goes by the day's perfect score", async () => {
  await publishPerfect(TODAY, 615);
  expect(await won(474)).not.toContain("near-perfect");
  expect(await won(554)).toContain("near-perfect");
});

test("Near Perfect is given afterwards if the day had not been solved", async () => {
  const { id, trophies } = (await submit(guest, GAME[554])).body;
  await won(57);
  expect(trophies).not.toContain("near-perfect");
  await publishPerfect(TODAY, 615);
  passSeconds(5);
  expect((await trophy("near-perfect")).earned.attempt).toBe(id);
});

test("stats give streaks, each day's score and rating, and each best word once", async () => {
  await won(57);
  await won(474);
  for (const day of [TOMORROW, addDays(TODAY, 4)]) {
    await startDay(day);
    await won(554, { day });
  }
  const stats = await read(guest, "/me/stats/decks");
  expect(stats).toMatchObject({ streak: 1, longestStreak: 2 });
  expect(stats.days.map(({ score, attempts, rating }) => [score, attempts, rating])).toEqual([
    [474, 2, 474],
    [554, 1, 515],
    [554, 1, 528.7],
  ]);
  expect(stats.bestWords.slice(0, 2)).toEqual([
    { word: "OBJECTIVE", points: 176, day: TOMORROW },
    { word: "EXPLICIT", points: 144, day: TODAY },
  ]);
});
