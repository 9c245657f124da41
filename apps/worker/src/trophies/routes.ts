import { createRoutes, json, problems } from "../http/routes.ts";
import { SIGNED_IN } from "../players/session.ts";
import { trophiesOf } from "./judging.ts";
import { trophiesSchema } from "./schema.ts";

export const trophyRoutes = createRoutes();

trophyRoutes.openapi(
  {
    method: "get",
    path: "/me/trophies",
    summary: "Every trophy, with the caller's progress",
    security: SIGNED_IN,
    responses: { 200: json("In the cabinet's order", trophiesSchema), ...problems(401, 503) },
  },
  async (c) => c.json(await trophiesOf(c), 200),
);
