import { runInDurableObject } from "cloudflare:test";
import { expect, test } from "vitest";
import {
  dealKnownCards,
  GAME,
  read,
  recover,
  shardObject,
  signUp,
  signUpAccount,
  submit,
} from "./play.ts";
import { setClock } from "./world.ts";

const dealt = new Set();

/** Plays at a time, on that time's day unless another is given, and gives the receipt. */
async function playAt(player, time, day = time.slice(0, 10)) {
  setClock(`${time}Z`);
  if (!dealt.has(day)) await dealKnownCards(day);
  dealt.add(day);
  return (await submit(player, GAME[57], { day })).body;
}

async function streakAt(player, time) {
  setClock(`${time}Z`);
  return (await read(player, "/me")).streaks.decks;
}

test.beforeEach(() => dealt.clear());

test("in Los Angeles, one morning and the next evening keep a streak, which stands for 49 hours", async () => {
  const guest = await signUp();
  await playAt(guest, "2090-12-29T16:00");
  await playAt(guest, "2090-12-30T16:00");
  expect(await playAt(guest, "2091-01-01T06:00")).toMatchObject({
    streak: 3,
    trophies: ["hat-trick"],
  });
  expect(await streakAt(guest, "2091-01-03T07:00")).toBe(3);
  expect(await streakAt(guest, "2091-01-03T07:01")).toBe(0);
  expect((await playAt(guest, "2091-01-03T07:01")).streak).toBe(1);
  expect(await read(guest, "/me/stats/decks")).toMatchObject({ streak: 1, longestStreak: 3 });
});

test("a second attempt, an unranked one and a late one for yesterday each count as the rule says", async () => {
  const guest = await signUp();
  const streaks = [];
  await playAt(await signUp(), "2090-04-02T12:00");
  for (const [time, day] of [
    ["2090-04-03T00:10"],
    ["2090-04-03T00:20"],
    ["2090-04-03T00:40", "2090-04-02"],
    ["2090-04-05T01:00", "2090-04-02"],
  ]) {
    streaks.push((await playAt(guest, time, day)).streak);
  }
  expect(streaks).toEqual([1, 1, 2, 2]);
  expect(await streakAt(guest, "2090-04-05T01:41")).toBe(0);
});

test("a merged guest's day fills the account's gap", async () => {
  const [account, guest] = [await signUpAccount("EU"), await signUp("NA")];
  await playAt(account, "2090-04-01T01:00");
  await playAt(guest, "2090-04-02T12:00");
  expect((await playAt(account, "2090-04-03T23:00")).streak).toBe(1);
  await recover(account, guest);
  expect((await playAt(account, "2090-04-04T12:00")).streak).toBe(4);
});

test("attempts that were stored without a streak give theirs, and progress is shown", async () => {
  const guest = await signUp();
  for (const day of [1, 2, 3, 4]) await playAt(guest, `2090-04-0${day}T12:00`);
  await runInDurableObject(shardObject(1), (_, { storage }) => {
    storage.sql.exec("UPDATE attempts SET streak = NULL");
  });
  expect(await streakAt(guest, "2090-04-05T12:00")).toBe(4);
  const { trophies } = await read(guest, "/me/trophies");
  const progress = Object.fromEntries(trophies.map(({ id, progress }) => [id, progress]));
  expect(progress).toMatchObject({ placed: 4, "full-week": 4 });
});
