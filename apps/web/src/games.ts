import type { GameId } from "@wordhand/engine/games";
import { view as decks } from "./decks/view.ts";
import type { GameView } from "./table/game-view.ts";

export const VIEWS: Record<GameId, GameView> = { decks };

/** How the home page introduces each game. */
export const BLURBS: Record<GameId, { fan: string[]; text: string }> = {
  decks: {
    fan: [..."WORDS"],
    text: "Fifteen letter cards, three rounds of three words, and two markets to improve your hand.",
  },
};
