import { daySchema } from "@wordhand/engine/files";
import { z } from "zod";

const bestWordSchema = z.object({ word: z.string(), points: z.int(), day: daySchema });

export const statsSchema = z
  .object({
    streak: z.int(),
    longestStreak: z.int(),
    days: z
      .array(
        z.object({
          day: daySchema,
          score: z.int(),
          attempts: z.int(),
          rating: z.number().nullable().describe("With that day counted; null in an unrated game"),
        }),
      )
      .describe("Every completed day, oldest first"),
    bestWords: z.array(bestWordSchema).describe("The ten best of ranked attempts, best first"),
  })
  .meta({ id: "Stats" });

export type BestWord = z.infer<typeof bestWordSchema>;
export type Stats = z.infer<typeof statsSchema>;
