/** A day's deal, its targets and its boards. */

import { VERSIONS } from "@wordhand/dictionary";
import type { Day } from "@wordhand/engine";
import { daySchema, ofAnyGame } from "@wordhand/engine/files";
import { GAME_IDS, type GameId } from "@wordhand/engine/games";
import { z } from "zod";
import { playerSchema } from "./players.ts";

/** One game on one day: what a deal, a board and a set of attempts belong to. */
export interface GameDay {
  game: GameId;
  day: Day;
}

export function gameDayName({ game, day }: GameDay): string {
  return `${game}/${day}`;
}

export const dailySchema = z
  .object({
    game: z.enum(GAME_IDS),
    day: daySchema,
    dictionary: z.enum(VERSIONS),
    deal: ofAnyGame("deal"),
    closesAt: z.iso.datetime(),
    crownLength: z.int().optional().describe("How long the Crown word is, if the deal has one"),
  })
  .meta({ id: "Daily" });

export type Daily = z.infer<typeof dailySchema>;

export const targetsSchema = z
  .object({
    perfect: z.int().nullable().describe("The best score that the deal allows"),
    everyday: z.int().nullable().describe("The best with everyday words"),
  })
  .meta({ id: "Targets", description: "Each is null until it has been worked out" });

export type Targets = z.infer<typeof targetsSchema>;

export interface TargetProgress {
  targets: Targets;
  /** Whether they are final. One that is null then was beyond the solver's budget. */
  solved: boolean;
}

export const entrySchema = z.object({ rank: z.int(), player: playerSchema, score: z.int() });

export const boardSchema = z
  .object({
    players: z.int(),
    entries: z.array(entrySchema),
    groups: z
      .array(
        z.object({ rank: z.int(), score: z.int(), players: z.int(), named: z.array(playerSchema) }),
      )
      .describe("The highest 50 different scores, each with up to three of its players"),
    histogram: z
      .array(z.tuple([z.int(), z.int()]))
      .describe("Pairs of a score and how many players have it, highest score first"),
    final: z.boolean().describe("Whether the day has closed and every score is in"),
  })
  .meta({ id: "Board" });

export type DayBoard = z.infer<typeof boardSchema>;

export interface TimedBoard {
  board: DayBoard;
  /** The board holds every attempt that was stored before this time. */
  asOf: number;
  /** How long after that its object goes on serving it. */
  freshMs: number;
}
