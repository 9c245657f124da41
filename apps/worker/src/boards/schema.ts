import { DIVISIONS } from "@wordhand/engine/divisions";
import { daySchema } from "@wordhand/engine/files";
import { weekOf } from "@wordhand/engine/leagues";
import { z } from "zod";
import { dayParams } from "../deals/schema.ts";
import { playerSchema } from "../players/schema.ts";

const entrySchema = z.object({ rank: z.int(), player: playerSchema, score: z.int() });

export const boardSchema = z
  .object({
    players: z.int(),
    entries: z.array(entrySchema),
    histogram: z
      .array(z.tuple([z.int(), z.int()]))
      .describe("Pairs of a score and how many players have it, highest score first"),
    final: z.boolean().describe("Whether the day has closed and every score is in"),
  })
  .meta({ id: "Board" });

export const ownBoardSchema = boardSchema
  .extend({ own: entrySchema.nullable().describe("The caller's row, listed or not") })
  .meta({ id: "OwnBoard" });

export const circleBoardSchema = ownBoardSchema
  .extend({
    entries: z.array(entrySchema.extend({ attempts: z.int() })),
    waiting: z.array(playerSchema).describe("Those who have no score that day"),
  })
  .meta({ id: "CircleBoard", description: "A day among friends, or in a mini-league" });

export const weekParams = z.object({
  week: daySchema.transform(weekOf).describe("Any day of the week"),
});

export const weekBoardSchema = ownBoardSchema
  .extend({ week: daySchema.describe("Its Monday"), firstWeek: daySchema })
  .meta({ id: "WeekBoard" });

export const divisionParams = dayParams.extend({ division: z.enum(DIVISIONS) });

export type DayBoard = z.infer<typeof boardSchema>;
export type OwnBoard = z.infer<typeof ownBoardSchema>;
export type CircleBoard = z.infer<typeof circleBoardSchema>;
export type WeekBoard = z.infer<typeof weekBoardSchema>;
