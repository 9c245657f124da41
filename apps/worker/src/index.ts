import { app } from "./app.ts";
import type { Env } from "./env.ts";
import { upkeep } from "./service/upkeep.ts";

// Class names are for ever: removing one deletes its data.
export { Leaderboard } from "./boards/leaderboard.ts";
export { Ladder } from "./divisions/ladder.ts";
export { League } from "./leagues/league.ts";
export { Office } from "./operator/office.ts";
export { Directory } from "./shards/directory.ts";
export { PlayerShard } from "./shards/player-shard.ts";

export default {
  fetch: app.fetch,
  scheduled: (_, env) => upkeep(env),
} satisfies ExportedHandler<Env>;
