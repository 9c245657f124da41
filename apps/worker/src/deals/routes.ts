import { dayAt } from "@wordhand/engine";
import {
  cachedJson,
  createRoutes,
  json,
  problems,
  readParams,
  unvalidated,
} from "../http/routes.ts";
import { requireDeal } from "./find.ts";
import { dailySchema, dayParams, gameParams } from "./schema.ts";

export const dealRoutes = createRoutes();

dealRoutes.openapi(
  unvalidated(dealRoutes, {
    method: "get",
    path: "/daily/{game}",
    summary: "Today's deal",
    request: { params: gameParams },
    responses: { 200: json("The deal", dailySchema), ...problems(400, 503) },
  }),
  async (c) => {
    const { game } = readParams(c, gameParams);
    return cachedJson(c, await requireDeal(c.env, { game, day: dayAt(Date.now()) }));
  },
);

dealRoutes.openapi(
  {
    method: "get",
    path: "/daily/{game}/{day}",
    summary: "The deal of today or a past day",
    request: { params: dayParams },
    responses: { 200: json("The deal", dailySchema), ...problems(400, 404, 503) },
  },
  async (c) => c.json(await requireDeal(c.env, c.req.valid("param")), 200),
);
