/** Players, and games for them to submit. */
import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { closeOf } from "@wordhand/engine";
import { api, passSeconds, TODAY } from "./world.ts";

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

/** Fires an object's alarms for as long as they are due. */
export async function runDueAlarms(object) {
  const alarm = () => runInDurableObject(object, (_, { storage }) => storage.getAlarm());
  while (((await alarm()) ?? Infinity) <= Date.now()) await runDurableObjectAlarm(object);
}

/** Lets a day's object finish choosing and solving its deal. */
export const prepareDay = (day = TODAY) => runDueAlarms(env.BOARDS.getByName(`decks/${day}`));

/** A new guest, on the shard for a continent. */
export async function signUp(continent = "EU") {
  return (await api("POST", "/players", { cf: { continent } })).body;
}

export function submit({ token }, moves, { day = TODAY, id = crypto.randomUUID() } = {}) {
  return api("PUT", `/daily/decks/${day}/attempts/${id}`, { token, json: { moves } });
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

/** Stores any name at all, since a page must be safe whatever a name was checked for. */
export function rename({ player }, name) {
  return runInDurableObject(env.SHARDS.getByName("1"), (_, { storage }) => {
    storage.sql.exec("UPDATE players SET name = ? WHERE id = ?", name, player.id);
  });
}
