/** Players, and games for them to submit. */
import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { closeOf } from "@wordhand/engine";
import { GAME_IDS } from "@wordhand/engine/games";
import { expect, vi } from "vitest";
import { dealKey, targetsKey } from "../src/rpc/kv.ts";
import { api, passSeconds, setClock, TODAY } from "./world.ts";

export const DEAL = { deck: "SUCIIXATOFVPLER", markets: ["OJLWGEOKIBPD", "UTTERSAQONGT"] };

export const round = (words) => ({ type: "round", words: words.split(" ") });
export const market = (swaps = "", ms = 9000) => ({
  type: "market",
  ms,
  swaps: swaps ? swaps.split(" ").map(([out, bought]) => ({ out, in: bought })) : [],
});
const thrice = (words) => [round(words), market(), round(words), market(), round(words)];

/** Legal games on `DEAL`, by their scores. */
export const GAME = {
  57: thrice("FUR LIP OVA"),
  474: thrice("EXPLICIT FURS OVA"),
  554: [
    round("EXPLICIT FURS OVA"),
    market("SJ AE LB", 41200),
    round("OBJECTIVE FUR PIX"),
    market(),
    round("OBJECTIVE FUR PIX"),
  ],
};

export const REPLAY = {
  format: 1,
  game: "decks",
  dictionary: "en-GB-1",
  deal: DEAL,
  moves: GAME[554],
};

/** Stores a replay's deal in a day's object as if it had been drawn there, and has it published. */
export async function dealKnownCards(day = TODAY, { game, deal } = REPLAY) {
  await env.DIRECTORY.getByName("directory").list();
  const board = env.BOARDS.getByName(`${game}/${day}`);
  const closesAt = new Date(closeOf(day)).toISOString();
  const daily = { game, day, dictionary: "en-GB-1", deal, closesAt };
  await runInDurableObject(board, (_, { storage }) => {
    storage.sql.exec("INSERT INTO deal (daily) VALUES (?)", JSON.stringify(daily));
  });
  await board.dealt();
}

/** Where KV has a day of the Daily Challenge. */
export async function keysOf(day = TODAY) {
  const [game, on] = [await env.DIRECTORY.getByName("directory").list(), { game: "decks", day }];
  return { deal: dealKey(game, on), targets: targetsKey(game, on) };
}

/** Fires an object's alarms for as long as they are due. */
export async function runDueAlarms(object) {
  const alarm = () => runInDurableObject(object, (_, { storage }) => storage.getAlarm());
  while (((await alarm()) ?? Infinity) <= Date.now()) await runDurableObjectAlarm(object);
}

/** Lets a day's object finish choosing and solving its deal. */
export const prepareDay = (day = TODAY) => runDueAlarms(env.BOARDS.getByName(`decks/${day}`));

/** Deals each game's days and gives them targets, without the seconds that solving takes. */
export async function markSolved(...days) {
  for (const on of GAME_IDS.flatMap((game) => days.map((day) => ({ game, day })))) {
    await runInDurableObject(env.BOARDS.getByName(`${on.game}/${on.day}`), (board, { storage }) => {
      storage.sql.exec("INSERT INTO targets VALUES ('everyday', 500), ('perfect', 600)");
      return board.deal(on);
    });
  }
}

/** A new guest, on the shard for a continent. */
export async function signUp(continent = "EU") {
  return (await api("POST", "/players", { cf: { continent } })).body;
}

export function submit({ token }, moves, { day = TODAY, id = crypto.randomUUID() } = {}) {
  return api("PUT", `/daily/decks/${day}/attempts/${id}`, { token, json: { moves } });
}

/** Says that a game has passed its opening, and gives its id. */
export async function begin({ token }, { day = TODAY, id = crypto.randomUUID() } = {}) {
  const { status } = await api("PUT", `/daily/decks/${day}/begun/${id}`, { token });
  expect(status).toBe(204);
  return id;
}

export function giveUp({ token }, { day = TODAY, game = "decks", id = crypto.randomUUID() } = {}) {
  return api("PUT", `/daily/${game}/${day}/given-up/${id}`, { token });
}

export async function attemptsOf({ token }, day = TODAY) {
  return (await api("GET", `/daily/decks/${day}/attempts`, { token })).body.attempts;
}

/** The board ten seconds on, by when it must hold everything stored so far. */
export async function settledBoard(day = TODAY) {
  passSeconds(10);
  return (await api("GET", `/daily/decks/${day}/leaderboard`)).body;
}

export function share({ token }, id, day = TODAY) {
  return api("POST", `/daily/decks/${day}/attempts/${id}/share`, { token });
}

/** Submits a game and shares it, giving the link's id. */
export async function linkTo(guest, moves) {
  const { id } = (await submit(guest, moves)).body;
  return (await share(guest, id)).body.url.split("/").at(-1);
}

/** Calls the API as a player. */
export const as = ({ token }, method, path, json) => api(method, path, { token, json });
export const read = async (player, path) => (await as(player, "GET", path)).body;

/** Moves to noon on a day, and deals it the known cards. */
export async function startDay(day) {
  setClock(`${day}T12:00Z`);
  await dealKnownCards(day);
}

export const lastPart = (url) => url.split(/[/#]/).at(-1);

/** Makes a guest an account, and gives it with its recovery `code`. */
export async function withCode(guest) {
  const code = (await as(guest, "POST", "/me/recovery-code")).body.recoveryCode;
  await as(guest, "POST", "/me/recovery-code/saved", { code });
  return { ...guest, code };
}

export const signUpAccount = async (continent) => withCode(await signUp(continent));

/** Signs in to an account on a device that was playing as `guest`, if anyone. */
export function recover({ code }, guest = {}) {
  return as(guest, "POST", "/sessions/recovery", { code });
}

export const friendInvite = async (player) => lastPart((await read(player, "/friends")).inviteUrl);

export async function befriend(inviter, other) {
  return as(other, "POST", `/friend-invites/${await friendInvite(inviter)}`);
}

export const join = (player, league) =>
  as(player, "POST", `/league-invites/${lastPart(league.inviteUrl)}`);

export async function foundLeague(owner, ...members) {
  const league = (await as(owner, "POST", "/leagues", { name: "The Office" })).body;
  for (const member of members) await join(member, league);
  return league;
}

export const shardObject = (number) => env.SHARDS.getByName(String(number));

/** Makes the queries on one of a shard's tables throw, and gives back the way to mend it. */
export async function breakTable(shard, table) {
  vi.spyOn(console, "error").mockImplementation(() => {});
  const rename = (from, to) =>
    runInDurableObject(shardObject(shard), (_, { storage }) => {
      storage.sql.exec(`ALTER TABLE ${from} RENAME TO ${to}`);
    });
  await rename(table, "broken");
  return () => rename("broken", table);
}

/** Every row of an object's tables, by table. */
export function contentsOf(object) {
  return runInDurableObject(object, (_, { storage: { sql } }) => {
    const tables = sql.exec(
      "SELECT name FROM sqlite_master WHERE type = 'table' AND name GLOB '[a-z]*'",
    );
    const bytes = (_, value) =>
      value instanceof ArrayBuffer ? new Uint8Array(value).join() : value;
    const rows = (name) => JSON.stringify(sql.exec(`SELECT * FROM ${name}`).toArray(), bytes);
    return Object.fromEntries(tables.toArray().map(({ name }) => [name, rows(name)]));
  });
}

/** Lets time pass until the shards have no job left, and fails if that takes too long. */
export async function finishJobs(shards) {
  const owed = (number) =>
    runInDurableObject(shardObject(number), (_, { storage }) =>
      storage.sql.exec("SELECT job FROM jobs").toArray(),
    );
  for (let tries = 0; tries < 8; tries++) {
    if ((await Promise.all(shards.map(owed))).flat().length === 0) return;
    passSeconds(10 * 4 ** Math.min(tries, 5));
    for (const number of shards) {
      await shardObject(number).upkeep();
      await runDueAlarms(shardObject(number));
    }
  }
  throw new Error("Some jobs never finish");
}

export async function registration(player, authenticator, origin) {
  return authenticator.create((await as(player, "POST", "/me/passkeys/options")).body, origin);
}

export async function addPasskey(player, authenticator) {
  return as(player, "POST", "/me/passkeys", await registration(player, authenticator));
}

export async function assertion(authenticator, origin) {
  return authenticator.get((await as({}, "POST", "/sessions/passkey/options")).body, origin);
}
