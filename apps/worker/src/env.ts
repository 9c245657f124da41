import type { Leaderboard } from "./boards/leaderboard.ts";
import type { Ladder } from "./divisions/ladder.ts";
import type { League } from "./leagues/league.ts";
import type { Office } from "./operator/office.ts";
import type { Directory } from "./shards/directory.ts";
import type { PlayerShard } from "./shards/player-shard.ts";

/** The bindings that `wrangler.json` declares, and the settings. */
export interface Env {
  ASSETS: Fetcher;
  KV: KVNamespace;
  SHARDS: DurableObjectNamespace<PlayerShard>;
  BOARDS: DurableObjectNamespace<Leaderboard>;
  DIRECTORY: DurableObjectNamespace<Directory>;
  LEAGUES: DurableObjectNamespace<League>;
  LADDER: DurableObjectNamespace<Ladder>;
  OFFICE: DurableObjectNamespace<Office>;
  WORDHAND_OPERATOR_TOKEN?: string;
}
