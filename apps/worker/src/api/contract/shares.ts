import { daySchema, ofAnyGame } from "@wordhand/engine/files";
import { GAME_IDS } from "@wordhand/engine/games";
import { z } from "zod";
import { targetsSchema } from "../../rpc/shapes/days.ts";
import { playerSchema } from "../../rpc/shapes/players.ts";
import { attemptParams, dayNumberSchema } from "./daily.ts";
import { idParams, json, type RouteTable } from "./route.ts";

const shareLinkSchema = z.object({ url: z.url() }).meta({ id: "ShareLink" });

const roundSchema = z.object({
  points: z.int(),
  bonus: z.int().optional().describe("Won by no word, on top of `points`"),
  target: z.int().optional().describe("The points that win it, in a game of hands"),
  words: z.array(z.object({ length: z.int(), multiplier: z.int() })).readonly(),
});

export const resultSchema = z
  .object({
    game: z.enum(GAME_IDS),
    day: daySchema,
    number: dayNumberSchema,
    player: playerSchema,
    mergedInto: z
      .string()
      .optional()
      .describe("The player's present id, if they played as a guest and have since signed in"),
    score: z.int(),
    ranked: z.boolean(),
    crown: z.literal(true).optional().describe("If the game won the crown"),
    outline: z.array(roundSchema).readonly().describe("A row a round, with no letters"),
    targets: targetsSchema.optional().describe("Once either is known"),
    deal: ofAnyGame("deal").optional().describe("Only once the day has closed"),
    steps: z
      .array(ofAnyGame("step"))
      .readonly()
      .optional()
      .describe("Only once the day has closed: the working of each move, some words masked"),
  })
  .meta({ id: "SharedResult", description: "An attempt as other players may see it" });

export type ShareLink = z.infer<typeof shareLinkSchema>;
export type SharedResult = z.infer<typeof resultSchema>;

export const shareRoutes = {
  "POST /daily/{game}/{day}/attempts/{id}/share": {
    id: "shareAttempt",
    summary: "The public page of one of the caller's attempts, the same each time",
    caller: "player",
    params: attemptParams,
    answers: { 200: json("The link", shareLinkSchema) },
    refusals: [400, 404],
  },
  "GET /shares/{id}": {
    id: "getSharedResult",
    summary: "A shared result: its outline, and the whole game once the day has closed",
    params: idParams,
    answers: { 200: json("The result", resultSchema) },
    refusals: [404],
  },
} satisfies RouteTable;
