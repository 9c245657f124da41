import type { Version } from "@wordhand/dictionary";
import type { Day } from "@wordhand/engine";
import type { AnyDeal, AnyMove, GameId, Played } from "@wordhand/engine/games";
import { v4 as uuid } from "uuid";
import * as v from "valibot";
import { playerList } from "./player-storage.ts";
import { fields } from "./stored-signal.ts";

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

export const savedGames = playerList<SavedGame>("sittings", savedGameSchema);

export function newSavedGame(
  saveKey: string,
  { game, dictionary, deal }: Pick<SavedGame, "game" | "dictionary" | "deal">,
  timed = true,
): SavedGame {
  return { seat: saveKey, id: uuid(), game, dictionary, deal, moves: [], timed };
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
