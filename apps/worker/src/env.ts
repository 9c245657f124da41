import type { Leaderboard } from "./boards/leaderboard.ts";
import type { Ladder } from "./divisions/ladder.ts";
import type { League } from "./leagues/league.ts";
import type { Office } from "./operator/office.ts";
import type { Directory } from "./shards/directory.ts";
import type { PlayerShard } from "./shards/player-shard.ts";

export type LimitName =
  | "LIMIT_SIGN_UP"
  | "LIMIT_SIGN_IN"
  | "LIMIT_VERIFY"
  | "LIMIT_REPORTS"
  | "LIMIT_IMAGES"
  | "LIMIT_OPERATOR"
  | "LIMIT_ATTEMPTS"
  | "LIMIT_EXPORTS"
  | "LIMIT_CHANGES"
  | "LIMIT_ADDRESS";

/** The bindings that `wrangler.json` declares, and the settings. */
export interface Env extends Record<LimitName, RateLimit> {
  ASSETS: Fetcher;
  KV: KVNamespace;
  SHARDS: DurableObjectNamespace<PlayerShard>;
  BOARDS: DurableObjectNamespace<Leaderboard>;
  DIRECTORY: DurableObjectNamespace<Directory>;
  LEAGUES: DurableObjectNamespace<League>;
  LADDER: DurableObjectNamespace<Ladder>;
  OFFICE: DurableObjectNamespace<Office>;
  WORDHAND_OPERATOR_TOKEN?: string;
  WORDHAND_RATE_LIMITS?: string;
}
