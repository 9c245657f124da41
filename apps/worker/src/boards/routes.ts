import { requireDeal } from "../deals/find.ts";
import { dayParams } from "../deals/schema.ts";
import {
  cachedJson,
  createRoutes,
  json,
  problems,
  readParams,
  unvalidated,
} from "../http/routes.ts";
import { SIGNED_IN } from "../players/session.ts";
import { resultOfEntry } from "../shares/results.ts";
import { entryParams, resultSchema } from "../shares/schema.ts";
import { divisionBoard, theLeague } from "./own.ts";
import { recentBoard } from "./recent.ts";
import {
  boardSchema,
  divisionParams,
  ownBoardSchema,
  weekBoardSchema,
  weekParams,
} from "./schema.ts";

export const boardRoutes = createRoutes();

boardRoutes.openapi(
  unvalidated(boardRoutes, {
    method: "get",
    path: "/daily/{game}/{day}/leaderboard",
    summary: "A day's top 100 and histogram, at most 10 seconds behind",
    request: { params: dayParams },
    responses: { 200: json("The board", boardSchema), ...problems(400, 404, 503) },
  }),
  async (c) => {
    const daily = await requireDeal(c.env, readParams(c, dayParams));
    return cachedJson(c, (await recentBoard(c, daily)).board);
  },
);

boardRoutes.openapi(
  {
    method: "get",
    path: "/daily/{game}/{day}/divisions/{division}",
    summary: "A day's top 100 in one division, with the caller's own row",
    security: [...SIGNED_IN, {}],
    request: { params: divisionParams },
    responses: { 200: json("The board", ownBoardSchema), ...problems(400, 404, 503) },
  },
  async (c) => c.json(await divisionBoard(c, c.req.valid("param")), 200),
);

boardRoutes.openapi(
  {
    method: "get",
    path: "/daily/{game}/{day}/divisions/{division}/{player}",
    summary: "The best game of a player who is listed in a division on a closed day",
    request: { params: divisionParams.extend(entryParams.shape) },
    responses: { 200: json("The result", resultSchema), ...problems(400, 404, 503) },
  },
  async (c) => {
    const { player, ...on } = c.req.valid("param");
    const board = await divisionBoard(c, on);
    return c.json(await resultOfEntry(c.env, on, { player, board }), 200);
  },
);

boardRoutes.openapi(
  {
    method: "get",
    path: "/weeks/{week}/leaderboard",
    summary: "A week of The League: its top 100, with the caller's own row",
    security: [...SIGNED_IN, {}],
    request: { params: weekParams },
    responses: { 200: json("The table", weekBoardSchema), ...problems(400, 404, 503) },
  },
  async (c) => c.json(await theLeague(c, c.req.valid("param").week), 200),
);
