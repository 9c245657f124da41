/** Deals, and the games that are played on them. */

import {
  acceptedSchema,
  compiled,
  daySchema,
  ofAnyGame,
  replaySchema,
  SCHEMAS,
} from "@wordhand/engine/files";
import { type AnyMove, byGame } from "@wordhand/engine/games";
import { TROPHY_IDS } from "@wordhand/engine/trophies";
import { z } from "zod";
import { dailySchema, targetsSchema } from "../../rpc/shapes/days.ts";
import { firstTrySchema } from "../../rpc/shapes/players.ts";
import { archiveDaySchema } from "../../rpc/shapes/progress.ts";
import { dayParams, gameParams, json, type RouteTable } from "./route.ts";

const monthParams = gameParams.extend({
  month: z.string().regex(/^\d{4}-(0[1-9]|1[0-2])$/, "must be a month, as YYYY-MM"),
});

export const dayNumberSchema = z
  .int()
  .optional()
  .describe("The launch day is 1. Left out while the server cannot look it up");

const describedDealSchema = dailySchema
  .extend({
    number: dayNumberSchema,
    targets: targetsSchema.optional().describe("Once both are known"),
  })
  .meta({ id: "DescribedDeal" });
export type DescribedDeal = z.infer<typeof describedDealSchema>;

const archiveSchema = z
  .object({
    launchDay: daySchema,
    days: z.array(
      archiveDaySchema.extend({
        targets: targetsSchema
          .optional()
          .describe("Where there is a score to grade, once they are known"),
      }),
    ),
  })
  .meta({ id: "Archive" });
export type Archive = z.infer<typeof archiveSchema>;

export const attemptParams = compiled(
  dayParams.extend({ id: z.guid("must be a UUID").toLowerCase() }),
);

export const SUBMISSIONS = byGame<z.ZodType<{ moves: AnyMove[] }>>((game) =>
  compiled(z.object({ moves: z.array(SCHEMAS[game].dailyMove) })),
);

const wonSchema = z.int().optional().describe("Hands won, in a game that counts them");

const receiptSchema = z
  .object({
    id: z.string(),
    score: z.int(),
    won: wonSchema,
    crown: z.literal(true).optional().describe("If it won the crown"),
    best: z.int().nullable().describe("The player's best ranked score that day"),
    attempts: z.int().describe("How many the player has on this deal"),
    ranked: z.boolean().describe("Whether the attempt arrived before the day closed"),
    rank: z.int().nullable().describe("Of `best`; provisional, and null if no board is at hand"),
    players: z.int().nullable().describe("Provisional"),
    trophies: z.array(z.enum(TROPHY_IDS)).describe("Those that this attempt won"),
    firstTry: z.boolean().describe("Whether its score is on the First try board"),
    streak: z.int().describe("The player's streak in this game"),
  })
  .meta({ id: "Receipt" });

export const attemptSchema = z
  .object({
    id: z.string(),
    score: z.int(),
    won: wonSchema,
    ranked: z.boolean(),
    moves: z.array(ofAnyGame("move")),
  })
  .meta({ id: "Attempt" });

const ownAttemptsSchema = z.object({
  attempts: z.array(attemptSchema.extend({ firstTry: z.boolean() })),
  ...firstTrySchema.shape,
});

export type OwnAttempts = z.infer<typeof ownAttemptsSchema>;
export type Receipt = z.infer<typeof receiptSchema>;
export type Attempt = z.infer<typeof attemptSchema>;

export const dailyRoutes = {
  "GET /daily": {
    id: "getTodaysDeals",
    summary: "Today's deal of every game",
    answers: { 200: json("The deals", z.object({ deals: z.array(describedDealSchema) })) },
  },
  "GET /daily/{game}": {
    id: "getTodaysDeal",
    summary: "Today's deal",
    params: gameParams,
    answers: { 200: json("The deal", describedDealSchema) },
    cached: true,
    refusals: [400],
  },
  "GET /daily/{game}/{day}": {
    id: "getDeal",
    summary: "The deal of today or a past day",
    params: dayParams,
    answers: { 200: json("The deal", describedDealSchema) },
    refusals: [400, 404],
  },
  "GET /daily/{game}/{day}/targets": {
    id: "getTargets",
    summary: "A day's perfect and everyday scores",
    params: dayParams,
    answers: { 200: json("The scores", targetsSchema) },
    refusals: [400, 404],
  },
  "GET /archive/{game}/{month}": {
    id: "getArchive",
    summary: "A month's dealt days up to today, with the caller's best scores",
    caller: "optional",
    params: monthParams,
    answers: { 200: json("The days, in order", archiveSchema) },
    refusals: [400],
  },
  "PUT /daily/{game}/{day}/attempts/{id}": {
    id: "submitAttempt",
    summary: "Submit a finished game, under a UUID of the caller's choosing",
    caller: "player",
    params: attemptParams,
    body: z.union(Object.values(SUBMISSIONS)),
    holdsMoves: true,
    answers: {
      200: json("The same moves were recorded before", receiptSchema),
      201: json("Verified and stored", receiptSchema),
    },
    refusals: [404, 409, 413, 422, 429],
  },
  "GET /daily/{game}/{day}/attempts": {
    id: "listAttempts",
    summary: "The caller's own attempts, oldest first",
    caller: "player",
    params: dayParams,
    answers: { 200: json("The attempts", ownAttemptsSchema) },
    refusals: [400, 404],
  },
  "PUT /daily/{game}/{day}/begun/{id}": {
    id: "begin",
    summary: "Say that the game that will be this attempt has passed its opening",
    caller: "player",
    params: attemptParams,
    answers: {
      204: { description: "It is the first try, unless the server knew of another game" },
    },
    refusals: [400, 404],
  },
  "PUT /daily/{game}/{day}/given-up/{id}": {
    id: "giveUp",
    summary: "Say that the caller gave up a game after seeing past its opening",
    caller: "player",
    params: attemptParams,
    answers: { 204: { description: "If that was their first try, they have no first-try score" } },
    refusals: [400, 404],
  },
  "POST /verify": {
    id: "verifyReplay",
    summary: "Judge a replay, storing nothing",
    body: replaySchema,
    holdsMoves: true,
    answers: { 200: json("A legal game", acceptedSchema) },
    alwaysUp: true,
    refusals: [413, 422],
  },
} satisfies RouteTable;
