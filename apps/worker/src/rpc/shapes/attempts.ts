/** An attempt on its way into a shard, and out of it. */

import type { Measures, TrophyId } from "@wordhand/engine/trophies";
import type { GameDay } from "./days.ts";
import type { Forwarding, Player } from "./players.ts";
import type { BestWord } from "./progress.ts";

/** An attempt that the Worker has replayed. `log` is its moves, packed. */
export interface VerifiedAttempt extends GameDay {
  id: string;
  score: number;
  /** Hands won, in a game that counts them. */
  won?: number;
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
  attempts: number;
  trophies: TrophyId[];
  firstTry: boolean;
  streak: number;
  /** The time, if this attempt is the one that put the player on the day's board. */
  joinedAt?: number;
}

export type RecordOutcome = Recorded | { status: "conflict" } | { status: "limit" };

export type StoredAttempt = {
  id: string;
  score: number;
  won?: number | null;
  ranked: number;
  log: string;
};

/** What a player has done with one day's deal. */
export interface OwnDay {
  attempts: (StoredAttempt & { firstTry: boolean })[];
  firstTryId: string | null;
  /** Whether their first try was given up. */
  gaveUp: boolean;
}

/** A game that has passed its opening. `givenUp` is 0 or 1. */
export type BegunGame = GameDay & { id: string; givenUp: number };

/** One that was a first try, and when the server heard of it. */
export type BegunRow = BegunGame & { at: number };

/** Whose play it is: a token's hash, or the account that a merged guest's token leads to. */
export type Sender = ArrayBuffer | Forwarding;

/** All that is kept of an attempt. */
export type AttemptRow = StoredAttempt & GameDay & { receivedAt: number; share: string | null };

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
