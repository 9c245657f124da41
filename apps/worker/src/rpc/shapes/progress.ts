/** A player's history: their division, stats, archive, trophies and word book. */

import { DIVISIONS } from "@wordhand/engine/divisions";
import { daySchema } from "@wordhand/engine/files";
import { GAME_IDS } from "@wordhand/engine/games";
import type { Cabinet, TrophyWin } from "@wordhand/engine/trophies";
import { z } from "zod";

const divisionSchema = z.enum(DIVISIONS);

const edgeSchema = z.object({
  percentile: z.number(),
  rating: z
    .number()
    .nullable()
    .describe("The rating at that percentile today; null if the pool is too small to cross it"),
});

export const standingSchema = z
  .object({
    placementDays: z.int().describe("Completed days, up to the five that placement takes"),
    rating: z.number().nullable().describe("As of the last midnight"),
    division: divisionSchema.nullable(),
    pool: z.int().describe("How many players are in the pool"),
    rank: z.int().nullable().describe("By rating; null outside the pool"),
    percentile: z.number().nullable().describe("Null outside the pool"),
    rejoins: z.boolean().describe("Placed and outside the pool, but in it from the next midnight"),
    checks: z.int().describe("Checks running that have said up (positive) or down (negative)"),
    up: edgeSchema.nullable().describe("A check says up from here; null at the top or unpooled"),
    down: edgeSchema.nullable().describe("A check says down below here"),
    lastMove: z
      .object({ day: daySchema, from: divisionSchema.nullable(), to: divisionSchema })
      .nullable()
      .describe("`from` is null for a placement"),
  })
  .meta({ id: "Standing" });

export type Standing = z.infer<typeof standingSchema>;

const bestWordSchema = z.object({ word: z.string(), points: z.int(), day: daySchema });

export const statsSchema = z
  .object({
    streak: z.int(),
    longestStreak: z.int(),
    crowns: z.int().describe("The days on which a ranked attempt won the crown"),
    days: z
      .array(
        z.object({
          day: daySchema,
          score: z.int(),
          attempts: z.int(),
          crown: z.literal(true).optional(),
          won: z.int().optional().describe("Hands won, in Joker Run"),
          rating: z.number().nullable().describe("With that day counted; null in an unrated game"),
        }),
      )
      .describe("Every completed day, oldest first"),
    bestWords: z.array(bestWordSchema).describe("The ten best of ranked attempts, best first"),
  })
  .meta({ id: "Stats" });

export type BestWord = z.infer<typeof bestWordSchema>;
export type Stats = z.infer<typeof statsSchema>;

export const archiveDaySchema = z.object({
  day: daySchema,
  score: z.int().nullable().describe("The caller's best: ranked if there is one, else unranked"),
  ranked: z.boolean().describe("Whether `score` is a ranked one"),
  crown: z.literal(true).optional().describe("A ranked attempt won the crown"),
  won: z.int().optional().describe("Hands won for `score`, in Joker Run"),
});

export type ArchiveDay = z.infer<typeof archiveDaySchema>;

export interface StoredCabinet extends Cabinet {
  /** Each day's best attempt, if it came before the day's perfect score was known. */
  readonly unjudged: (TrophyWin & { score: number })[];
}

export const MOST_SAVED_WORDS = 1000;

export const wordBookSchema = z
  .object({
    played: z
      .array(
        z.object({
          word: z.string(),
          game: z.enum(GAME_IDS),
          points: z.int().describe("The most that it has scored in that game"),
          day: daySchema.describe("The earliest deal on which it scored that"),
        }),
      )
      .describe("From attempts on daily deals, the archive's included. Best first."),
    saved: z
      .array(z.object({ word: z.string(), savedAt: z.iso.datetime() }))
      .describe("Newest first"),
    complete: z.boolean().describe("False while older attempts are still to be read: ask again"),
  })
  .meta({ id: "WordBook" });

export type WordBook = z.infer<typeof wordBookSchema>;
export type SavedWord = WordBook["saved"][number];
