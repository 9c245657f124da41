import { requireDeal } from "../deals/find.ts";
import { dayParams } from "../deals/schema.ts";
import { createRoutes, json, problems } from "../http/routes.ts";
import { findTargets } from "./find.ts";
import { targetsSchema } from "./schema.ts";

export const targetRoutes = createRoutes();

targetRoutes.openapi(
  {
    method: "get",
    path: "/daily/{game}/{day}/targets",
    summary: "A day's perfect and everyday scores",
    request: { params: dayParams },
    responses: { 200: json("The scores", targetsSchema), ...problems(400, 404, 503) },
  },
  async (c) => {
    const daily = await requireDeal(c.env, c.req.valid("param"));
    return c.json(await findTargets(c.env, daily), 200);
  },
);
