import { createRoutes, json, problems } from "../http/routes.ts";
import { SIGNED_IN } from "../players/session.ts";
import { archiveOf } from "./month.ts";
import { archiveSchema, monthParams } from "./schema.ts";

export const archiveRoutes = createRoutes();

archiveRoutes.openapi(
  {
    method: "get",
    path: "/archive/{game}/{month}",
    summary: "A month's dealt days up to today, with the caller's best scores",
    security: [...SIGNED_IN, {}],
    request: { params: monthParams },
    responses: { 200: json("The days, in order", archiveSchema), ...problems(400, 503) },
  },
  async (c) => {
    const { game, month } = c.req.valid("param");
    return c.json(await archiveOf(c, game, month), 200);
  },
);
