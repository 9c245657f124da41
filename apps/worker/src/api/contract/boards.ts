/** Public boards. The shape of a private one is here too. */

import { DIVISIONS } from "@wordhand/engine/divisions";
import { daySchema } from "@wordhand/engine/files";
import { z } from "zod";
import { boardSchema, entrySchema } from "../../rpc/shapes/days.ts";
import { playerSchema } from "../../rpc/shapes/players.ts";
import { dayParams, entryParams, json, type RouteTable, weekParams } from "./route.ts";
import { resultSchema } from "./shares.ts";

const ownBoardSchema = boardSchema
  .extend({ own: entrySchema.nullable().describe("The caller's row, listed or not") })
  .meta({ id: "OwnBoard" });

export const privateBoardSchema = ownBoardSchema
  .extend({
    entries: z.array(
      entrySchema.extend({
        attempts: z.int(),
        firstTryScore: z.int().nullable().describe("Null if the first try was given up"),
      }),
    ),
    waiting: z.array(playerSchema).describe("Those who have no score that day"),
  })
  .meta({ id: "CircleBoard", description: "A day among friends, or in a mini-league" });

const weekBoardSchema = ownBoardSchema
  .extend({ week: daySchema.describe("Its Monday"), firstWeek: daySchema })
  .meta({ id: "WeekBoard" });

const divisionParams = dayParams.extend({ division: z.enum(DIVISIONS) });
export type OwnBoard = z.infer<typeof ownBoardSchema>;
export type PrivateBoard = z.infer<typeof privateBoardSchema>;
export type WeekBoard = z.infer<typeof weekBoardSchema>;

export const boardRoutes = {
  "GET /daily/{game}/{day}/leaderboard": {
    id: "getLeaderboard",
    summary: "A day's top 100 and histogram, at most 10 seconds behind",
    params: dayParams,
    answers: { 200: json("The board", boardSchema) },
    cached: true,
    refusals: [400, 404, 503],
  },
  "GET /daily/{game}/{day}/leaderboard/{player}": {
    id: "getLeaderboardGame",
    summary: "The best game of a player who is listed on a closed day's board",
    params: entryParams,
    answers: { 200: json("The result", resultSchema) },
    refusals: [400, 404, 503],
  },
  "GET /daily/{game}/{day}/first-tries": {
    id: "getFirstTries",
    summary: "A day's First try board, at most 10 seconds behind",
    params: dayParams,
    answers: { 200: json("The board", boardSchema) },
    cached: true,
    refusals: [400, 404, 503],
  },
  "GET /daily/{game}/{day}/first-tries/{player}": {
    id: "getFirstTryGame",
    summary: "The first try of a player who is listed on a closed day's First try board",
    params: entryParams,
    answers: { 200: json("The result", resultSchema) },
    refusals: [400, 404, 503],
  },
  "GET /daily/{game}/{day}/divisions/{division}": {
    id: "getDivisionBoard",
    summary: "A day's top 100 in one division, with the caller's own row",
    caller: "optional",
    params: divisionParams,
    answers: { 200: json("The board", ownBoardSchema) },
    refusals: [400, 404, 503],
  },
  "GET /daily/{game}/{day}/divisions/{division}/{player}": {
    id: "getDivisionGame",
    summary: "The best game of a player who is listed in a division on a closed day",
    params: divisionParams.extend(entryParams.shape),
    answers: { 200: json("The result", resultSchema) },
    refusals: [400, 404, 503],
  },
  "GET /weeks/{week}/leaderboard": {
    id: "getTheLeague",
    summary: "A week of The League: its top 100, with the caller's own row",
    caller: "optional",
    params: weekParams,
    answers: { 200: json("The table", weekBoardSchema) },
    refusals: [400, 404, 503],
  },
} satisfies RouteTable;
