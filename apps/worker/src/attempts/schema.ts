import { compiled, ofAnyGame, SCHEMAS } from "@wordhand/engine/files";
import { type AnyMove, byGame } from "@wordhand/engine/games";
import { TROPHY_IDS } from "@wordhand/engine/trophies";
import { z } from "zod";
import { dayParams } from "../deals/schema.ts";

export const attemptParams = compiled(
  dayParams.extend({ id: z.guid("must be a UUID").toLowerCase() }),
);

export const SUBMISSIONS = byGame<z.ZodType<{ moves: AnyMove[] }>>((game) =>
  compiled(z.object({ moves: z.array(SCHEMAS[game].dailyMove) })),
);

export const receiptSchema = z
  .object({
    id: z.string(),
    score: z.int(),
    best: z.int().nullable().describe("The player's best ranked score that day"),
    ranked: z.boolean().describe("Whether the attempt arrived before the day closed"),
    rank: z.int().nullable().describe("Of `best`; provisional"),
    players: z.int().nullable().describe("Provisional"),
    trophies: z.array(z.enum(TROPHY_IDS)).describe("Those that this attempt won"),
  })
  .meta({ id: "Receipt" });

export const attemptSchema = z
  .object({
    id: z.string(),
    score: z.int(),
    ranked: z.boolean(),
    moves: z.array(ofAnyGame("move")),
  })
  .meta({ id: "Attempt" });

export type Receipt = z.infer<typeof receiptSchema>;
export type Attempt = z.infer<typeof attemptSchema>;
