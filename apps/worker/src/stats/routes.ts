import { gameParams } from "../deals/schema.ts";
import { createRoutes, json, problems } from "../http/routes.ts";
import { asCaller, SIGNED_IN } from "../players/session.ts";
import { statsSchema } from "./schema.ts";

export const statsRoutes = createRoutes();

statsRoutes.openapi(
  {
    method: "get",
    path: "/me/stats/{game}",
    summary: "The caller's streaks, scores, ratings and best words in a game",
    security: SIGNED_IN,
    request: { params: gameParams },
    responses: { 200: json("The stats", statsSchema), ...problems(400, 401, 503) },
  },
  async (c) => {
    const { game } = c.req.valid("param");
    return c.json(await asCaller(c, (shard, token) => shard.stats(token, game)), 200);
  },
);
