/** Reaches players by id, wherever they are kept. */
import type { Env } from "../env.ts";
import type { Remote } from "../platform/call.ts";
import { claimedShard } from "../shards/keys.ts";
import { callShardOf } from "../shards/locate.ts";
import type { PlayerShard } from "../shards/player-shard.ts";
import type { Scorecard, Spans } from "./profile.ts";
import type { Player } from "./schema.ts";
import { isMoved, type Moved } from "./store.ts";

/** Asks the shard that a key names, and then that of each player whom the answer has moved to. */
export async function following<T>(
  env: Env,
  key: string,
  request: (shard: Remote<PlayerShard>, key: string) => Promise<T | Moved | null>,
): Promise<T | null> {
  const answer = await callShardOf(env, key, (shard) => request(shard, key));
  return isMoved(answer) ? following(env, answer.movedTo, request) : answer;
}

/** In one read per shard, in order of name. */
export async function findScorecards(env: Env, ids: string[], of?: Spans): Promise<Scorecard[]> {
  const groups = [...new Set(ids.map(claimedShard))].map((shard) =>
    ids.filter((id) => claimedShard(id) === shard),
  );
  const parts = await Promise.all(
    groups.map((group) => callShardOf(env, group[0] ?? "", (s) => s.scorecards(group, of))),
  );
  return parts.flatMap((part) => part ?? []).sort((a, b) => byName(a.player, b.player));
}

export async function findPlayers(env: Env, ids: string[]): Promise<Player[]> {
  return (await findScorecards(env, ids)).map(({ player }) => player);
}

function byName(a: Player, b: Player): number {
  return a.name.localeCompare(b.name, "en-GB") || (a.id < b.id ? -1 : 1);
}
