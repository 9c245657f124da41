/** What KV holds. A key begins with its format version, and its value never changes. */

import type { Version } from "@wordhand/dictionary";
import { filterBytes } from "@wordhand/dictionary/bundled";
import { type Daily, type GameDay, gameDayName, type Targets } from "./shapes/days.ts";

export function dealKey(on: GameDay): string {
  return `1/deal/${gameDayName(on)}`;
}

export function targetsKey(on: GameDay): string {
  return `1/targets/${gameDayName(on)}`;
}

export function filterKey(dictionary: Version): string {
  return `1/filter/${dictionary}`;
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
