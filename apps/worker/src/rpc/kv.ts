/**
 * What KV holds: copies, under keys that are written once and never deleted. A key begins with its
 * format version. A day's keys also name their game, so that a namespace that outlives its game, or
 * a location's cache from before a restore, has nothing that the game will ask for.
 */

import type { Version } from "@wordhand/dictionary";
import { filterBytes } from "@wordhand/dictionary/bundled";
import type { Env } from "../env.ts";
import { type Daily, type GameDay, gameDayName, type Targets } from "./shapes/days.ts";
import type { Listing } from "./shards.ts";

/** How long a location keeps what it has read, so that a quiet one seldom waits for the centre. */
const LONG_CACHE_SECONDS = 24 * 60 * 60;

export function dealKey({ id }: Listing, on: GameDay): string {
  return `2/deal/${id}/${gameDayName(on)}`;
}

export function targetsKey({ id }: Listing, on: GameDay): string {
  return `2/targets/${id}/${gameDayName(on)}`;
}

/** A dictionary's filter is the same in every game. */
export function filterKey(dictionary: Version): string {
  return `1/filter/${dictionary}`;
}

/**
 * Reads a key through the location's cache. That keeps a miss as long as a value, so a miss is read
 * again with the default time, a minute.
 */
export async function readCached(env: Env, key: string): Promise<ArrayBuffer | null> {
  const kept = await env.KV.get(key, { type: "arrayBuffer", cacheTtl: LONG_CACHE_SECONDS });
  return kept ?? env.KV.get(key, "arrayBuffer");
}

export async function readCachedJson<T>(env: Env, key: string): Promise<T | null> {
  const bytes = await readCached(env, key);
  return bytes && JSON.parse(new TextDecoder().decode(bytes));
}

async function putIfMissing(
  kv: KVNamespace,
  key: string,
  value: () => string | Uint8Array,
): Promise<void> {
  if ((await kv.get(key, "arrayBuffer")) === null) await kv.put(key, value());
}

/** Puts a deal in KV, with the filter that attempts on it will need and its targets if it has them. */
export async function publish(
  kv: KVNamespace,
  game: Listing,
  daily: Daily,
  targets?: Targets,
): Promise<void> {
  await putIfMissing(kv, filterKey(daily.dictionary), () => filterBytes(daily.dictionary));
  await putIfMissing(kv, dealKey(game, daily), () => JSON.stringify(daily));
  if (targets) await putIfMissing(kv, targetsKey(game, daily), () => JSON.stringify(targets));
}
