import type { GameId } from "@wordhand/engine/games";
import { view as cardwords } from "./cardwords/view.ts";
import { view as decks } from "./decks/view.ts";
import type { GameView } from "./table/game-view.ts";

export const VIEWS: Record<GameId, GameView> = { decks, cardwords };

/** The game of a page whose address names none. */
export const FIRST_GAME: GameId = "decks";
