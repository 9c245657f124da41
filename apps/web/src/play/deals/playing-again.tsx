/** The ways from a finished daily game to another on its deal. None disturbs a game that is under way. */
import type { JSX } from "@solidjs/web";
import { type AnyMove, isFinished } from "@wordhand/engine/games";
import { type GameDay, gameDayKey } from "../../shared/games.ts";
import {
  newSavedGame,
  type SavedGame,
  savedGameAt,
  updateSavedGame,
} from "../../shared/storage/saved-games.ts";
import type { Deal } from "./daily.ts";

export function isUnderway(on: GameDay): boolean {
  const savedGame = savedGameAt(gameDayKey(on));
  return savedGame !== undefined && !isFinished(savedGame);
}

function replaceFinished(on: GameDay, next?: SavedGame): void {
  updateSavedGame(gameDayKey(on), (stored) => (stored && !isFinished(stored) ? stored : next));
}

/** Begins a new attempt in which these moves are already made. */
export function retryAfter(deal: Deal, moves: readonly AnyMove[]): void {
  replaceFinished(deal, { ...newSavedGame(gameDayKey(deal), deal), moves });
}

/** A link that leads to the cards, even where the deal's address would show an earlier result. */
export function PlayDeal(props: { on: GameDay; href: string; isAgain?: boolean }): JSX.Element {
  return (
    <a class="button primary" href={props.href} onClick={() => replaceFinished(props.on)}>
      {props.isAgain && !isUnderway(props.on) ? "Try again" : "Play this deal"}
    </a>
  );
}
