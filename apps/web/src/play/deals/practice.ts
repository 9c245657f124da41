/** Practice deals. Each is written out in its address, which is all that a friend needs. */
import { CURRENT_VERSION } from "@wordhand/dictionary";
import { GAMES, type GameId } from "@wordhand/engine/games";
import * as v from "valibot";
import { storedList, storedSignal } from "../../shared/storage/stored-signal.ts";
import { fetchList } from "../../shared/words/lists.ts";
import * as cardwords from "../games/cardwords/practice.ts";
import * as decks from "../games/decks/practice.ts";
import type { PracticeDeals } from "../table/game-view.ts";
import {
  newSavedGame,
  PRACTICE_PREFIX,
  positionOf,
  type Replayable,
  type SavedGame,
  savedGames,
  updateSavedGame,
} from "../table/saved-games.ts";

export const PRACTICE_DEALS: Record<GameId, PracticeDeals> = { decks, cardwords };

const MOST_REMEMBERED = 20;

type Dealt = Pick<Replayable, "game" | "deal">;

export const isTimed = storedSignal("practice-timed", v.boolean(), true);

/** The save keys of deals that this browser drew, which therefore cannot be a daily deal. */
const dealtHere = storedList("practice-deals", v.string());

/** A practice game's save key is its address without the first slash. */
export function practiceSaveKey({ game, deal }: Dealt): string {
  return `${PRACTICE_PREFIX}${game}/${PRACTICE_DEALS[game].writeDeal(deal)}`;
}

export function wasDealtHere(dealt: Dealt): boolean {
  return dealtHere.latest().includes(practiceSaveKey(dealt));
}

/** Draws a deal, and gives its address. */
export async function dealPractice(game: GameId): Promise<string> {
  const everyday = await fetchList(CURRENT_VERSION, "everyday");
  const saveKey = practiceSaveKey({ game, deal: GAMES[game].deal(Math.random, everyday) });
  dealtHere.update((keys) => [saveKey, ...keys].slice(0, MOST_REMEMBERED));
  return `/${saveKey}`;
}

/** Saves a practice game that has a finished one's moves before `move`, and gives its address. */
export function practiseFrom(played: Replayable, move: number): string {
  const saveKey = practiceSaveKey(played);
  updateSavedGame(saveKey, (last) => ({
    ...newSavedGame(saveKey, played, isTimed.latest()),
    moves: played.moves.slice(0, move),
    toBeat: Math.max(positionOf(played).score, last?.toBeat ?? 0),
  }));
  return `/${saveKey}`;
}

/** The practice game that was last touched. */
export function latestPractice(game: GameId): SavedGame | undefined {
  return savedGames.value().find(({ seat }) => seat.startsWith(`${PRACTICE_PREFIX}${game}/`));
}
