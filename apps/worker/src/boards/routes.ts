import { requireDeal } from "../deals/find.ts";
import { dayParams } from "../deals/schema.ts";
import { createRoutes, json, problems } from "../http/routes.ts";
import { recentBoard } from "./recent.ts";
import { boardSchema } from "./schema.ts";

export const boardRoutes = createRoutes();

boardRoutes.openapi(
  {
    method: "get",
    path: "/daily/{game}/{day}/leaderboard",
    summary: "A day's top 100 and histogram, at most 10 seconds behind",
    request: { params: dayParams },
    responses: { 200: json("The board", boardSchema), ...problems(400, 404, 503) },
  },
  async (c) => {
    const daily = await requireDeal(c.env, c.req.valid("param"));
    return c.json((await recentBoard(c.env, daily)).board, 200);
  },
);
