/** Boards: as a screen draws them, and as listings for programs. */

import { readScope } from "@wordhand/engine";
import { DIVISIONS } from "@wordhand/engine/divisions";
import { daySchema } from "@wordhand/engine/files";
import { z } from "zod";
import { playerSchema } from "../../rpc/shapes/players.ts";
import { dayParams, entryParams, json, type RouteTable, weekParams } from "./route.ts";
import { resultSchema } from "./shares.ts";

export const scopeSchema = z.string().transform((name, context) => {
  const scope = readScope(name);
  if (!scope) context.addIssue("must name a board");
  return scope ?? z.NEVER;
});

const scopeQuery = z.object({
  among: scopeSchema
    .prefault("leaderboard")
    .describe(
      "`first-tries`, `leaderboard`, `week`, `friends`, `divisions/{name}` or `leagues/{id}`",
    ),
});

export const wonSchema = z.int().optional().describe("Hands won, in Joker Run");

const entrySchema = z.object({
  rank: z.int(),
  player: playerSchema,
  score: z.int(),
  won: wonSchema,
});

const lineSchema = z.object({ rank: z.int(), score: z.int(), players: z.int() });

const memberFields = {
  attempts: z.int(),
  firstTryScore: z.int().nullable().describe("Null if the first try was given up"),
  crown: z.literal(true).optional().describe("They won that day's crown"),
};

const finalSchema = z.boolean().describe("Whether the day has closed and every score is in");
const waitingSchema = z
  .array(playerSchema)
  .describe("In a group, those who have no score that day");

const shownBoardSchema = z
  .object({
    players: z.int(),
    lines: z
      .array(
        lineSchema.extend({
          named: z.array(
            z
              .object(memberFields)
              .partial()
              .extend({
                player: playerSchema,
                won: wonSchema,
                is: z
                  .enum(["you", "friend"])
                  .optional()
                  .describe("In a group, all others are friends"),
              }),
          ),
        }),
      )
      .describe(
        "The top 50 scores, then those of the caller and their friends, who are named first",
      ),
    place: lineSchema
      .extend({ tied: z.int(), beaten: z.int() })
      .nullable()
      .describe("The caller's, among all `players`"),
    chart: z
      .object({ width: z.int(), counts: z.array(z.int()) })
      .nullable()
      .describe("Players in each band of scores from zero; null under 20 players"),
    waiting: waitingSchema,
    final: finalSchema,
    launchDay: daySchema,
  })
  .meta({ id: "ShownBoard" });

const boardSchema = z
  .object({
    players: z.int(),
    entries: z.array(entrySchema),
    groups: z
      .array(
        lineSchema.extend({ named: z.array(z.object({ ...playerSchema.shape, won: wonSchema })) }),
      )
      .describe("The highest 50 different scores, each with up to three of its players"),
    histogram: z
      .array(z.tuple([z.int(), z.int()]))
      .describe(
        "Pairs of a score and how many players have it, highest first. Beyond 1,000 different scores, all but the top 100 are rounded down to 100 bands.",
      ),
    final: finalSchema,
  })
  .meta({ id: "Board" });

const ownBoardSchema = boardSchema
  .extend({ own: entrySchema.nullable().describe("The caller's row, listed or not") })
  .meta({ id: "OwnBoard" });

const privateBoardSchema = ownBoardSchema
  .extend({ entries: z.array(entrySchema.extend(memberFields)), waiting: waitingSchema })
  .meta({ id: "CircleBoard", description: "A day among friends, or in a mini-league" });

const weekBoardSchema = ownBoardSchema
  .extend({ week: daySchema.describe("Its Monday"), firstWeek: daySchema })
  .meta({ id: "WeekBoard" });

const divisionParams = dayParams.extend({ division: z.enum(DIVISIONS) });
const leagueParams = dayParams.extend({ league: z.string() });

export type OwnBoard = z.infer<typeof ownBoardSchema>;
export type PrivateBoard = z.infer<typeof privateBoardSchema>;
export type DayBoard = z.infer<typeof boardSchema>;
export type ShownBoard = z.infer<typeof shownBoardSchema>;

const ONE_GAME = { heavy: true, answers: { 200: json("The result", resultSchema) } } as const;

export const boardRoutes = {
  "GET /boards/{game}/{day}": {
    id: "getBoard",
    heavy: true,
    summary: "Any board as the caller sees it, with their own score and their friends'",
    caller: "optional",
    params: dayParams,
    query: scopeQuery,
    answers: { 200: json("The board", shownBoardSchema) },
    refusals: [401, 404],
  },
  "GET /boards/{game}/{day}/{player}": {
    id: "getBoardGame",
    summary: "The game behind a name that the caller sees on a closed day's board",
    caller: "optional",
    params: entryParams,
    query: scopeQuery,
    ...ONE_GAME,
    refusals: [401, 404],
  },
  "GET /daily/{game}/{day}/leaderboard": {
    id: "getLeaderboard",
    summary: "A day's top 100 and histogram, at most 10 seconds behind, or 30 with over ten shards",
    params: dayParams,
    answers: { 200: json("The board", boardSchema) },
    cached: true,
    refusals: [400, 404],
  },
  "GET /daily/{game}/{day}/leaderboard/{player}": {
    id: "getLeaderboardGame",
    summary: "The best game of a player who is listed on a closed day's board",
    params: entryParams,
    ...ONE_GAME,
    refusals: [400, 404],
  },
  "GET /daily/{game}/{day}/first-tries": {
    id: "getFirstTries",
    summary: "A day's First try board, as fresh as the leaderboard",
    params: dayParams,
    answers: { 200: json("The board", boardSchema) },
    cached: true,
    refusals: [400, 404],
  },
  "GET /daily/{game}/{day}/first-tries/{player}": {
    id: "getFirstTryGame",
    summary: "The first try of a player who is listed on a closed day's First try board",
    params: entryParams,
    ...ONE_GAME,
    refusals: [400, 404],
  },
  "GET /daily/{game}/{day}/divisions/{division}": {
    id: "getDivisionBoard",
    heavy: true,
    summary: "A day's top 100 in one division, with the caller's own row",
    caller: "optional",
    params: divisionParams,
    answers: { 200: json("The board", ownBoardSchema) },
    refusals: [400, 404],
  },
  "GET /daily/{game}/{day}/divisions/{division}/{player}": {
    id: "getDivisionGame",
    summary: "The best game of a player who is listed in a division on a closed day",
    params: divisionParams.extend(entryParams.shape),
    ...ONE_GAME,
    refusals: [400, 404],
  },
  "GET /daily/{game}/{day}/friends": {
    id: "getFriendsBoard",
    heavy: true,
    summary: "A day among the caller and their friends",
    caller: "player",
    params: dayParams,
    answers: { 200: json("The board", privateBoardSchema) },
    refusals: [400, 404],
  },
  "GET /daily/{game}/{day}/friends/{player}": {
    id: "getFriendsGame",
    summary: "A friend's best game on a closed day",
    caller: "player",
    params: entryParams,
    ...ONE_GAME,
    refusals: [400, 404],
  },
  "GET /daily/{game}/{day}/leagues/{league}": {
    id: "getLeagueBoard",
    heavy: true,
    summary: "A day in one of the caller's mini-leagues, by that week's scoring",
    caller: "player",
    params: leagueParams,
    answers: { 200: json("The board", privateBoardSchema) },
    refusals: [400, 404],
  },
  "GET /daily/{game}/{day}/leagues/{league}/{player}": {
    id: "getLeagueGame",
    summary: "The game behind a member's score on a closed day",
    caller: "player",
    params: leagueParams.extend(entryParams.shape),
    ...ONE_GAME,
    refusals: [400, 404],
  },
  "GET /weeks/{week}/leaderboard": {
    id: "getTheLeague",
    heavy: true,
    summary: "A week of The League: its top 100, with the caller's own row",
    caller: "optional",
    params: weekParams,
    answers: { 200: json("The table", weekBoardSchema) },
    refusals: [400, 404],
  },
} satisfies RouteTable;
