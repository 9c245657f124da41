/** A day's deal, its targets and its boards. */

import { VERSIONS } from "@wordhand/dictionary";
import type { Board, Day, PlayerScore } from "@wordhand/engine";
import { daySchema, ofAnyGame } from "@wordhand/engine/files";
import { GAME_IDS, type GameId } from "@wordhand/engine/games";
import { z } from "zod";

/** One game on one day: what a deal, a board and a set of attempts belong to. */
export type GameDay = { game: GameId; day: Day };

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

/** A public board, merged from the shards. */
export interface MergedBoard extends Board {
  players: number;
  /** Whether it has closed and every score is in. */
  final: boolean;
}

export interface TimedBoard {
  board: MergedBoard;
  /** The board holds every attempt that was stored before this time. */
  asOf: number;
  /** How long after that its object goes on serving it. */
  freshMs: number;
}

/** What a shard knows of one of its players on a public board. */
export interface Entrant {
  id: string;
  /** The guests who were merged into them, whose rows stay on the boards that had closed. */
  aliases: string[];
  row: PlayerScore | null;
  hidden: boolean;
}
