import type { Position, Step } from "../core/game.ts";
import type { WordScore } from "./score.ts";

export const DECK_SIZE = 15;
export const MARKET_SIZE = 12;

export interface Deal {
  readonly deck: string;
  readonly markets: readonly [string, string];
}

/** Swaps name letters, not positions. */
export interface Swap {
  readonly out: string;
  readonly in: string;
}

export interface RoundMove {
  readonly type: "round";
  readonly words: readonly string[];
  /** A room's clock ended the round before its third word. No schema reads this, so no log has it. */
  readonly cutShort?: true;
}

export interface MarketMove {
  readonly type: "market";
  readonly swaps: readonly Swap[];
  /** The time used. An untimed market has none. */
  readonly ms?: number;
}

export type Move = RoundMove | MarketMove;

export interface RoundStep extends Step {
  readonly type: "round";
  readonly words: readonly WordScore[];
}

export interface MarketStep extends Step {
  readonly type: "market";
  readonly swaps: readonly (Swap & { readonly price: number })[];
}

/** A game after some moves. Its `score` is the bank. */
export interface State extends Position {
  readonly deal: Deal;
  readonly deck: string;
  readonly steps: readonly (RoundStep | MarketStep)[];
}

export const MOVE_ORDER = ["round", "market", "round", "market", "round"] as const;
export const ROUNDS = MOVE_ORDER.filter((type) => type === "round").length;

/** The cards on sale in the market that is next, or that follows the round that is next. */
export function marketOf(state: State): string {
  return state.deal.markets[Math.floor(state.steps.length / 2)] ?? "";
}
