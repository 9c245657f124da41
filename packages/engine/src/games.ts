import * as decks from "./decks/index.ts";
import type { Game } from "./game.ts";

export const GAME_IDS = ["decks"] as const;
export type GameId = (typeof GAME_IDS)[number];

export type AnyDeal = decks.Deal;
export type AnyMove = decks.Move;
export type AnyState = decks.State;

/** The rules by id. A deal and its moves must go to the game that they were read for. */
export const GAMES: Record<GameId, Game<AnyDeal, AnyMove, AnyState>> = { decks: decks.game };

/** A table with a value for each game. */
export function byGame<T>(valueFor: (game: GameId) => T): Record<GameId, T> {
  return Object.fromEntries(GAME_IDS.map((game) => [game, valueFor(game)])) as Record<GameId, T>;
}
