import type { Day } from "@wordhand/engine";
import type { GameId } from "@wordhand/engine/games";

/** The game of a page whose address names none. */
export const FIRST_GAME: GameId = "decks";

export interface GameDay {
  game: GameId;
  day: Day;
}

/** Names a game's day: in the API's paths, the app's, and the seat at which it is played. */
export function nameOf({ game, day }: GameDay): string {
  return `${game}/${day}`;
}
