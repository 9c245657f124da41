import type { Version } from "@wordhand/dictionary";
import { type Day, positionAfter } from "@wordhand/engine";
import {
  type AnyDeal,
  type AnyMove,
  type AnyState,
  type GameId,
  type Played,
  RULES,
} from "@wordhand/engine/games";
import { v4 as uuid } from "uuid";
import * as v from "valibot";
import { isUnsent } from "../../shared/storage/finished-attempts.ts";
import { playerList } from "../../shared/storage/player-storage.ts";
import { fields } from "../../shared/storage/stored-signal.ts";

/** Practice games have an allowance of their own, so that they never crowd out a daily game. */
const MOST_KEPT = 20;

/** How the save key of a practice game begins. */
export const PRACTICE_PREFIX = "practice/";

/** One go at a deal, finished or not. A save key has one saved game at a time. */
export interface SavedGame {
  /** Its save key, such as `decks/2026-12-25`, under the name that browsers have stored. */
  seat: string;
  /** Becomes the attempt's id. */
  id: string;
  game: GameId;
  dictionary: Version;
  deal: AnyDeal;
  moves: readonly AnyMove[];
  timed: boolean;
  /** In practice, the best score of the games that this one retries. */
  toBeat?: number;
  /** The order of the cards, the word being spelt and so on. Only the game's own table reads it. */
  layout?: unknown;
}

export interface StoredFormat {
  /** Whether a stored deal and moves are in this game's format. */
  isWellFormed(stored: Pick<SavedGame, "deal" | "moves">): boolean;
}

export const savedGameSchema = v.object({
  seat: v.string(),
  id: v.string(),
  game: fields.game,
  dictionary: fields.dictionary,
  deal: fields.deal,
  moves: fields.moves,
  timed: v.boolean(),
  toBeat: v.optional(v.number()),
});

export const savedGames = playerList<SavedGame>("sittings", savedGameSchema, joinSavedGames);

/** A guest brings the games that the server lacks. Of two on one deal, the further unfinished stays. */
function joinSavedGames(own: SavedGame[], brought: SavedGame[]): SavedGame[] {
  const progress = (one: SavedGame): number => (isFinished(one) ? -1 : one.moves.length);
  const all = [...brought.filter((one) => !isFinished(one) || isUnsent(one.id)), ...own];
  const furthest = all.toSorted((a, b) => progress(b) - progress(a));
  return all.filter((one) => furthest.find(({ seat }) => seat === one.seat) === one);
}

export function newSavedGame(
  saveKey: string,
  { game, dictionary, deal }: Pick<SavedGame, "game" | "dictionary" | "deal">,
  timed = true,
): SavedGame {
  return { seat: saveKey, id: uuid(), game, dictionary, deal, moves: [], timed };
}

export function positionOf({ game, deal, moves }: Played): AnyState {
  return positionAfter(RULES[game], deal, moves);
}

/** A game that was damaged in storage is not finished. */
export function isFinished(played: Played): boolean {
  try {
    return RULES[played.game].isOver(positionOf(played));
  } catch {
    return false;
  }
}

/** Whether something read from storage can be put on the table. */
export function isPlayable(played: Played, view: StoredFormat): boolean {
  try {
    return view.isWellFormed(played) && Boolean(positionOf(played));
  } catch {
    return false;
  }
}

/** Nothing is saved until the player first touches a card. */
export function savedGameAt(saveKey: string): SavedGame | undefined {
  return savedGames.value().find((savedGame) => savedGame.seat === saveKey);
}

export function updateSavedGame(
  saveKey: string,
  change: (savedGame: SavedGame | undefined) => SavedGame | undefined,
): void {
  savedGames.update((all) => {
    const before = all.find((savedGame) => savedGame.seat === saveKey);
    const after = change(before);
    if (after === before) return all;
    const others = all.filter((savedGame) => savedGame !== before);
    const latest = after ? [after, ...others] : others;
    return [true, false].flatMap((isPractice) =>
      latest
        .filter((one) => one.seat.startsWith(PRACTICE_PREFIX) === isPractice)
        .slice(0, MOST_KEPT),
    );
  });
}

/** A game, with all that it takes to judge or review it. Only a daily one has a `day`. */
export interface Replayable extends Played {
  dictionary: Version;
  day?: Day;
}
