/** An attempt on its way into a shard, and out of it. */

import type { Day } from "@wordhand/engine";
import type { GameId } from "@wordhand/engine/games";
import type { Measures, TrophyId } from "@wordhand/engine/trophies";
import type { GameDay } from "./days.ts";
import type { Player } from "./players.ts";
import type { BestWord } from "./progress.ts";

/** An attempt that the Worker has replayed. `log` is its moves, packed. */
export interface VerifiedAttempt extends GameDay {
  id: string;
  score: number;
  log: string;
  words: BestWord[];
  /** Only in the rated game. */
  measures?: Measures;
}

export interface Recorded {
  status: "created" | "repeated";
  player: string;
  ranked: boolean;
  best: number | null;
  trophies: TrophyId[];
  firstTry: boolean;
  streak: number;
  /** The time, if this attempt is the one that put the player on the day's board. */
  joinedAt?: number;
}

export type RecordOutcome = Recorded | { status: "conflict" } | { status: "limit" };

export type StoredAttempt = { id: string; score: number; ranked: number; log: string };

/** What a player has done with one day's deal. */
export interface OwnDay {
  attempts: (StoredAttempt & { firstTry: boolean })[];
  /** Whether their first try was given up. */
  gaveUp: boolean;
}

/** A game that was given up before any attempt on its day, and when the server heard of it. */
export type GiveUp = { game: GameId; day: Day; at: number };

/** All that is kept of an attempt. */
export type AttemptRow = StoredAttempt & {
  game: GameId;
  day: Day;
  receivedAt: number;
  share: string | null;
};

/** An attempt with its player, spoilers and all. */
export interface AttemptWithPlayer extends GameDay {
  player: Player;
  mergedInto?: string;
  score: number;
  ranked: boolean;
  log: string;
}

/** Reads a player's attempts, page by page, until they run out. */
export async function* attemptPages(
  read: (after?: GameDay) => Promise<AttemptRow[]>,
): AsyncGenerator<AttemptRow[]> {
  for (let rows = await read(); rows.length > 0; rows = await read(rows.at(-1))) yield rows;
}
