import { dayParams } from "../deals/schema.ts";
import { friendCircle } from "../friends/befriend.ts";
import { createRoutes, json, problems } from "../http/routes.ts";
import { leagueParams } from "../leagues/schema.ts";
import { leagueCircle } from "../leagues/table.ts";
import { SIGNED_IN } from "../players/session.ts";
import { resultOfEntry } from "../shares/results.ts";
import { entryParams, resultSchema } from "../shares/schema.ts";
import { circleBoard } from "./circle.ts";
import { circleBoardSchema } from "./schema.ts";

const REFUSALS = problems(400, 401, 404, 503);
const BOARD = { 200: json("The board", circleBoardSchema), ...REFUSALS };
const RESULT = { 200: json("The result", resultSchema), ...REFUSALS };

export const circleRoutes = createRoutes();

circleRoutes.openapi(
  {
    method: "get",
    path: "/daily/{game}/{day}/friends",
    summary: "A day among the caller and their friends",
    security: SIGNED_IN,
    request: { params: dayParams },
    responses: BOARD,
  },
  async (c) => c.json(await circleBoard(c.env, c.req.valid("param"), await friendCircle(c)), 200),
);

circleRoutes.openapi(
  {
    method: "get",
    path: "/daily/{game}/{day}/friends/{player}",
    summary: "A friend's best game on a closed day",
    security: SIGNED_IN,
    request: { params: entryParams },
    responses: RESULT,
  },
  async (c) => {
    const { player, ...on } = c.req.valid("param");
    const board = await circleBoard(c.env, on, await friendCircle(c));
    return c.json(await resultOfEntry(c.env, on, { player, board }), 200);
  },
);

circleRoutes.openapi(
  {
    method: "get",
    path: "/daily/{game}/{day}/leagues/{league}",
    summary: "A day in one of the caller's mini-leagues, by that week's scoring",
    security: SIGNED_IN,
    request: { params: dayParams.extend(leagueParams.shape) },
    responses: BOARD,
  },
  async (c) => {
    const { league, ...on } = c.req.valid("param");
    return c.json(await circleBoard(c.env, on, await leagueCircle(c, league, on.day)), 200);
  },
);

circleRoutes.openapi(
  {
    method: "get",
    path: "/daily/{game}/{day}/leagues/{league}/{player}",
    summary: "The game behind a member's score on a closed day",
    security: SIGNED_IN,
    request: { params: entryParams.extend(leagueParams.shape) },
    responses: RESULT,
  },
  async (c) => {
    const { league, player, ...on } = c.req.valid("param");
    const circle = await leagueCircle(c, league, on.day);
    const board = await circleBoard(c.env, on, circle);
    return c.json(await resultOfEntry(c.env, on, { player, board, which: circle.which }), 200);
  },
);
