import type { Leaderboard } from "./boards/leaderboard.ts";
import type { Directory } from "./shards/directory.ts";
import type { PlayerShard } from "./shards/player-shard.ts";

/** The bindings that `wrangler.json` declares. */
export interface Env {
  ASSETS: Fetcher;
  KV: KVNamespace;
  SHARDS: DurableObjectNamespace<PlayerShard>;
  BOARDS: DurableObjectNamespace<Leaderboard>;
  DIRECTORY: DurableObjectNamespace<Directory>;
}
