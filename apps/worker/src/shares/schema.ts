import { daySchema, ofAnyGame } from "@wordhand/engine/files";
import { GAME_IDS } from "@wordhand/engine/games";
import { z } from "zod";
import { dayParams } from "../deals/schema.ts";
import { playerSchema } from "../players/schema.ts";
import { targetsSchema } from "../targets/schema.ts";

export const shareParams = z.object({ id: z.string() });
export const entryParams = dayParams.extend({ player: z.string() });

export const shareLinkSchema = z.object({ url: z.url() }).meta({ id: "ShareLink" });

const roundSchema = z.object({
  points: z.int(),
  bonus: z.int().optional().describe("Won by no word, on top of `points`"),
  words: z.array(z.object({ length: z.int(), multiplier: z.int() })).readonly(),
});

export const resultSchema = z
  .object({
    game: z.enum(GAME_IDS),
    day: daySchema,
    player: playerSchema,
    score: z.int(),
    ranked: z.boolean(),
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
