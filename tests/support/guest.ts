import { lexicon } from "@wordhand/dictionary/bundled";
import { waysToFinish } from "@wordhand/engine/decks";
import { thrice } from "./games.ts";

export const get = async (url, headers) => (await fetch(url, { headers })).json();

/** Today on a running server: its deal, and some different games that can be played on it. */
export async function today(origin, count = 1) {
  const daily = await get(`${origin}/api/v1/daily/decks`);
  const ways = waysToFinish(daily.deal.deck, [], lexicon(daily.dictionary)).take(count);
  const games = [...ways].map((words) => thrice(words.join(" ")));
  return { daily, games, path: `/api/v1/daily/decks/${daily.day}` };
}

export async function newGuest(origin) {
  const { player, token } = await (
    await fetch(`${origin}/api/v1/players`, { method: "POST" })
  ).json();
  return { player, headers: { Authorization: `Bearer ${token}` } };
}

export function putAttempt(dayUrl, { headers }, { id = crypto.randomUUID(), moves }) {
  const body = JSON.stringify({ moves });
  return fetch(`${dayUrl}/attempts/${id}`, { method: "PUT", headers, body });
}

/** Plays today's deal as a new guest, and shares the game. */
export async function playToday(origin) {
  const { daily, games, path } = await today(origin);
  const [guest, moves] = [await newGuest(origin), games[0]];
  const { id, score } = await (await putAttempt(origin + path, guest, { moves })).json();
  const share = { method: "POST", headers: guest.headers };
  const { url } = await (await fetch(`${origin}${path}/attempts/${id}/share`, share)).json();
  return { ...guest, daily, path, moves, score, page: new URL(url).pathname };
}
