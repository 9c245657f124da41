import type { Day } from "@wordhand/engine";
import type { GameId } from "@wordhand/engine/games";

/** The game of a page whose address names none. */
export const FIRST_GAME: GameId = "decks";

export interface GameDay {
  game: GameId;
  day: Day;
}

/** Such as `decks/2026-12-25`: part of an address, and the save key of that day's game. */
export function gameDayKey({ game, day }: GameDay): string {
  return `${game}/${day}`;
}
