/** The list of games. It holds no rules, so that a table's first load need carry only its own. */
import type * as cardwords from "../cardwords/index.ts";
import type { Position } from "../core/game.ts";
import type * as decks from "../decks/index.ts";
import type * as run from "../run/index.ts";

export const GAME_IDS = ["decks", "run", "cardwords"] as const;
export type GameId = (typeof GAME_IDS)[number];

/** The games that have live rules, and so can be played in a room. */
export const LIVE_GAME_IDS = ["decks", "cardwords"] as const satisfies readonly GameId[];
export type LiveGameId = (typeof LIVE_GAME_IDS)[number];

/** The one game that feeds ratings, leagues and trophies. */
export const RATED_GAME = "decks" satisfies GameId;

export type AnyDeal = decks.Deal | run.Deal | cardwords.Deal;
export type AnyMove = decks.Move | run.Move | cardwords.Move;

/** A position as shared code sees it. The rest of it is for its own game's rules. */
export interface AnyState extends Position {
  readonly steps: readonly (decks.State | run.State | cardwords.State)["steps"][number][];
}

/** A deal and the moves made on it so far, which is all that it takes to work out a position. */
export interface Played {
  game: GameId;
  deal: AnyDeal;
  moves: readonly AnyMove[];
}

/** A table with a value for each game. */
export function byGame<T>(valueFor: (game: GameId) => T): Record<GameId, T> {
  return Object.fromEntries(GAME_IDS.map((game) => [game, valueFor(game)])) as Record<GameId, T>;
}
