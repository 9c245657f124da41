/** Finding the shard that a key names, and reaching players wherever they are kept. */

import type { Day } from "@wordhand/engine";
import type { Env } from "../env.ts";
import { ifQuick } from "../platform/log.ts";
import { forgetAll, Memory } from "../platform/memory.ts";
import { call, callDirectory, type Stub } from "./call.ts";
import { claimedShard } from "./keys.ts";
import { type Region, regionNear } from "./regions.ts";
import { isMoved, type Moved, type Player } from "./shapes/players.ts";

export type Shard = { number: number; region: Region; open: number };

export interface Listing {
  /** Tells this game from every other, and from what it was before a restore. */
  id: string;
  launchDay: Day;
  /** Numbered from 1, in order. */
  shards: Shard[];
}

/** A shard then closes to sign-ups. 5,000 plain players fill its 10 GB in over ten years. */
export const SHARD_FULL_AT = { dailyPlayers: 5000, bytes: 2e9 };

/** A game that nobody has joined may be restored at any moment, so its listing is kept briefly. */
const LISTING_MS = { usual: 5 * 60_000, withNoShards: 1000 };
const PATIENCE_MS = 1000;
/** More shards than can open while a listing is cached. A key beyond them is made up. */
const MOST_NEW_SHARDS = 32;

/** How long after one made-up key the directory is not asked about another. */
const MISS_MS = 3000;

const listings = new Memory<Listing>(3);

function remember(env: Env, listing: Listing): Listing {
  if (listing.id !== (listings.get(env, "last") ?? listing).id) forgetAll(env);
  listings.set(env, "last", listing);
  const life = LISTING_MS[listing.shards.length > 0 ? "usual" : "withNoShards"];
  return listings.set(env, "recent", listing, Date.now() + life);
}

export async function freshListing(env: Env): Promise<Listing> {
  return remember(env, await callDirectory(env, (directory) => directory.list()));
}

/** The list only grows, so while the directory is down the last one seen still serves. */
export async function listing(env: Env): Promise<Listing> {
  const recent = listings.get(env, "recent");
  if (recent) return recent;
  const last = listings.get(env, "last");
  if (!last) return freshListing(env);
  const fresh = await ifQuick("directory-read", PATIENCE_MS, freshListing(env));
  return fresh ?? listings.set(env, "recent", last, Date.now() + MISS_MS);
}

/** For what can do without the listing while the directory is slow or down. */
export async function listingIfQuick(env: Env): Promise<Listing | undefined> {
  if (listings.get(env, "last")) return listing(env);
  return ifQuick("directory-read", PATIENCE_MS, listing(env));
}

/** The region matters only to a shard's first call, which is what places it. */
export async function callShard<T>(
  env: Env,
  shard: { number: number; region?: Region },
  request: (stub: Stub<"SHARDS">) => Promise<T>,
): Promise<T> {
  const name = String(shard.number);
  const { localShard } = env;
  if (localShard?.id.equals(env.SHARDS.idFromName(name))) {
    // Every answer is awaited, so it does not matter that the object's own are not promises.
    return request(localShard.object as unknown as Stub<"SHARDS">);
  }
  return call(env.SHARDS, name, request, shard.region);
}

/** Asks every shard at once: those that are given, or else all that the directory has now. */
export async function callEveryShard<T>(
  env: Env,
  request: (stub: Stub<"SHARDS">) => Promise<T>,
  known?: Shard[],
): Promise<T[]> {
  const shards = known ?? (await freshListing(env)).shards;
  return Promise.all(shards.map((shard) => callShard(env, shard, request)));
}

/** The shard of a number, if it is registered. No request can conjure one. */
export async function shardNumbered(env: Env, number?: number): Promise<Shard | undefined> {
  if (!number) return undefined;
  const { shards } = await listing(env);
  const mayBeNew = number > shards.length && number <= shards.length + MOST_NEW_SHARDS;
  if (!mayBeNew || listings.get(env, "missed")) return shards[number - 1];
  const fresh = await freshListing(env);
  if (number > fresh.shards.length) listings.set(env, "missed", fresh, Date.now() + MISS_MS);
  return fresh.shards[number - 1];
}

export function shardOf(env: Env, key: string): Promise<Shard | undefined> {
  return shardNumbered(env, claimedShard(key));
}

/** Asks the shard that a key names. `null` if there is none. */
export async function callShardOf<T>(
  env: Env,
  key: string,
  request: (stub: Stub<"SHARDS">) => Promise<T>,
): Promise<T | null> {
  const shard = await shardOf(env, key);
  return shard ? callShard(env, shard, request) : null;
}

/** The shard that takes sign-ups from a continent. */
export async function openShardNear(env: Env, continent: unknown): Promise<Shard> {
  const region = regionNear(env, continent);
  const isOpenHere = (shard: Shard): boolean => shard.region === region && shard.open === 1;
  const shard =
    (await listing(env)).shards.find(isOpenHere) ??
    remember(env, await callDirectory(env, (d) => d.openIn(region))).shards.find(isOpenHere);
  if (!shard) throw new Error(`The directory opened no shard in ${region}`);
  return shard;
}

/** Asks the shard that a key names, and then that of each player whom the answer has moved to. */
export async function followMerges<T>(
  env: Env,
  key: string,
  request: (shard: Stub<"SHARDS">, key: string) => Promise<T | Moved | null>,
): Promise<T | null> {
  const answer = await callShardOf(env, key, (shard) => request(shard, key));
  return isMoved(answer) ? followMerges(env, answer.movedTo, request) : answer;
}

/** Asks about some players, in one call for each of their shards. */
export async function askShards<T>(
  env: Env,
  ids: string[],
  request: (shard: Stub<"SHARDS">, ids: string[]) => Promise<T[]>,
): Promise<T[]> {
  const groups = [...Map.groupBy(ids, claimedShard).values()];
  const parts = await Promise.all(
    groups.map((group) => callShardOf(env, group[0] ?? "", (shard) => request(shard, group))),
  );
  return parts.flatMap((part) => part ?? []);
}

/** In order of name. */
export async function findPlayers(env: Env, ids: string[]): Promise<Player[]> {
  const cards = await askShards(env, ids, (shard, group) => shard.scorecards(group));
  return cards.map(({ player }) => player).sort(byName);
}

const ALPHABETICAL = new Intl.Collator("en-GB");

export function byName(a: Player, b: Player): number {
  return ALPHABETICAL.compare(a.name, b.name) || (a.id < b.id ? -1 : 1);
}
