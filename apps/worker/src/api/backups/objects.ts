/** Finding every Durable Object of a game, which the platform cannot list for a Worker. */

import { addDays, type Day, dayAt } from "@wordhand/engine";
import { GAME_IDS } from "@wordhand/engine/games";
import type { Env, Objects } from "../../env.ts";
import { call, type Stub } from "../../rpc/call.ts";
import { claimedShard } from "../../rpc/keys.ts";
import { homeRegion } from "../../rpc/regions.ts";
import type { ObjectAddress } from "../../rpc/shapes/backups.ts";
import { type GameDay, gameDayName } from "../../rpc/shapes/days.ts";
import { callShard, type Listing, type Shard } from "../../rpc/shards.ts";

const BINDINGS = {
  League: "LEAGUES",
  Ladder: "LADDER",
  Directory: "DIRECTORY",
  PlayerShard: "SHARDS",
  Leaderboard: "BOARDS",
  Office: "OFFICE",
} satisfies Record<ObjectAddress["class"], keyof Objects>;

/** As far ahead as cron has days dealt. */
const DAYS_AHEAD = 2;

/** What every one of those classes can do. */
type Copied = Pick<Stub<"SHARDS">, "readPage" | "loadPage">;

export function callObject<T>(
  env: Env,
  { class: kind, name, region = homeRegion(env) }: ObjectAddress,
  request: (object: Copied) => Promise<T>,
): Promise<T> {
  return call(env[BINDINGS[kind]] as Env["SHARDS"], name, request, region);
}

/** Every game's days from one day on, as far as any can have been dealt, in order. */
export function dealtDays(from: Day, most = Number.POSITIVE_INFINITY): GameDay[] {
  const last = addDays(dayAt(Date.now()), DAYS_AHEAD);
  const days: Day[] = [];
  for (let day = from; day <= last && days.length < most; day = addDays(day, 1)) days.push(day);
  return days.flatMap((day) => GAME_IDS.map((game) => ({ game, day })));
}

/** The next few mini-leagues. An id names the shard that founded it, so ids sort by shard. */
export async function leaguesAfter(
  env: Env,
  shards: Shard[],
  after: string,
  most: number,
): Promise<ObjectAddress[]> {
  for (const shard of shards.slice((claimedShard(after) ?? 1) - 1)) {
    const ids = await callShard(env, shard, (stub) => stub.foundedLeagues(after, most));
    if (ids.length > 0) return ids.map((name) => ({ class: "League", name, region: shard.region }));
  }
  return [];
}

/** A class's next few objects. Boards other than a day's are left out: they only copy the shards. */
export async function objectsAfter(
  env: Env,
  { launchDay, shards }: Listing,
  { class: kind, after }: { class: ObjectAddress["class"]; after: string },
  most: number,
): Promise<ObjectAddress[]> {
  const following = (all: Omit<ObjectAddress, "class">[]): ObjectAddress[] => {
    const next = all.findIndex(({ name }) => name === after) + 1;
    return all.slice(next, next + most).map((object) => ({ class: kind, ...object }));
  };
  switch (kind) {
    case "League":
      return leaguesAfter(env, shards, after, most);
    case "PlayerShard":
      return following(shards.map(({ number, region }) => ({ name: String(number), region })));
    case "Leaderboard":
      return following(dealtDays(launchDay).map((on) => ({ name: gameDayName(on) })));
    default:
      return following([{ name: kind.toLowerCase() }]);
  }
}
