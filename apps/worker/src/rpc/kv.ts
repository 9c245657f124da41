/** What KV holds. A key begins with its format version, and only a restore changes its value. */

import type { Version } from "@wordhand/dictionary";
import { filterBytes } from "@wordhand/dictionary/bundled";
import type { Env } from "../env.ts";
import { MINUTE_MS } from "../platform/time.ts";
import { type Daily, type GameDay, gameDayName, type Targets } from "./shapes/days.ts";
import { wasJustRestored } from "./shards.ts";

/** How long a location keeps what it has read, so that a quiet one seldom waits for the centre. */
export const LONG_CACHE_SECONDS = 24 * 60 * 60;

export function dealKey(on: GameDay): string {
  return `1/deal/${gameDayName(on)}`;
}

export function targetsKey(on: GameDay): string {
  return `1/targets/${gameDayName(on)}`;
}

export function filterKey(dictionary: Version): string {
  return `1/filter/${dictionary}`;
}

/**
 * Reads a key through the location's cache. That keeps a miss as long as a value, and after a restore
 * may hold a deal that was replaced. Reading with the default time, a minute, refreshes either.
 */
export async function readCached(env: Env, key: string): Promise<ArrayBuffer | null> {
  const long = { type: "arrayBuffer", cacheTtl: LONG_CACHE_SECONDS } as const;
  const kept = wasJustRestored(env) ? null : await env.KV.get(key, long);
  return kept ?? env.KV.get(key, "arrayBuffer");
}

export async function readCachedJson<T>(env: Env, key: string): Promise<T | null> {
  const bytes = await readCached(env, key);
  return bytes && JSON.parse(new TextDecoder().decode(bytes));
}

/** Until when an isolate may go on using what it has read of a day. */
export function trustedUntil(env: Env): number {
  return wasJustRestored(env) ? Date.now() + MINUTE_MS : Number.POSITIVE_INFINITY;
}

async function putIfMissing(
  kv: KVNamespace,
  key: string,
  value: () => string | Uint8Array,
): Promise<void> {
  if ((await kv.get(key, "arrayBuffer")) === null) await kv.put(key, value());
}

/** Puts a deal in KV, with the filter that attempts on it will need. */
export async function publish(kv: KVNamespace, daily: Daily): Promise<void> {
  await putIfMissing(kv, filterKey(daily.dictionary), () => filterBytes(daily.dictionary));
  await putIfMissing(kv, dealKey(daily), () => JSON.stringify(daily));
}

export function publishTargets(kv: KVNamespace, on: GameDay, targets: Targets): Promise<void> {
  return putIfMissing(kv, targetsKey(on), () => JSON.stringify(targets));
}

/** For a restore. The day's object publishes its own again when it is next asked. */
export async function unpublish(kv: KVNamespace, on: GameDay): Promise<void> {
  await Promise.all([kv.delete(dealKey(on)), kv.delete(targetsKey(on))]);
}
