import { app } from "./app.ts";
import type { Env } from "./env.ts";
import { withHeaders } from "./http/headers.ts";
import { upkeep } from "./service/upkeep.ts";

// Class names are for ever: removing one deletes its data.
export { Leaderboard } from "./boards/leaderboard.ts";
export { Ladder } from "./divisions/ladder.ts";
export { League } from "./leagues/league.ts";
export { Office } from "./operator/office.ts";
export { Directory } from "./shards/directory.ts";
export { PlayerShard } from "./shards/player-shard.ts";

export default {
  fetch: async (request, env, context) =>
    withHeaders(request, await app.fetch(request, env, context)),
  scheduled: (_, env) => upkeep(env),
} satisfies ExportedHandler<Env>;
