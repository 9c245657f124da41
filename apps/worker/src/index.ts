import { app } from "./api/app.ts";
import { withHeaders } from "./api/http/guards.ts";
import { warmUp } from "./api/warm-up.ts";
import type { Env } from "./env.ts";
import { callHeavyRoutes } from "./rpc/call.ts";

// Class names are for ever: removing one deletes its data.
export { HeavyRoutes } from "./api/heavy-routes.ts";
export { Directory } from "./objects/directory/directory.ts";
export { Ladder } from "./objects/ladder.ts";
export { Leaderboard } from "./objects/leaderboard/leaderboard.ts";
export { League } from "./objects/league/league.ts";
export { Office } from "./objects/office.ts";
export { PlayerShard } from "./objects/player-shard/player-shard.ts";
export { Renderer } from "./objects/renderer/renderer.ts";
export { Room } from "./objects/room/room.ts";
export { RoomCodes } from "./objects/room-codes.ts";

warmUp(app);

export default {
  fetch: async (request, env, context) =>
    withHeaders(request, await app.fetch(request, env, context)),
  scheduled: (_, env) => callHeavyRoutes(env, "cron", (object) => object.upkeep()),
} satisfies ExportedHandler<Env>;
