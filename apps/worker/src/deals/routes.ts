import { dayAt } from "@wordhand/engine";
import { createRoutes, json, problems } from "../http/routes.ts";
import { requireDeal } from "./find.ts";
import { dailySchema, dayParams, gameParams } from "./schema.ts";

export const dealRoutes = createRoutes();

dealRoutes.openapi(
  {
    method: "get",
    path: "/daily/{game}",
    summary: "Today's deal",
    request: { params: gameParams },
    responses: { 200: json("The deal", dailySchema), ...problems(400, 503) },
  },
  async (c) => {
    const on = { ...c.req.valid("param"), day: dayAt(Date.now()) };
    return c.json(await requireDeal(c.env, on), 200);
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
