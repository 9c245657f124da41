import type { Position, Step } from "../core/game.ts";
import type { Card } from "./cards.ts";
import type { WordScore } from "./score.ts";

export const EXTRAS = 4;
export const SETS = 6;
export const SET_SIZE = 8;

export interface Deal {
  readonly extras: readonly Card[];
  readonly sets: readonly (readonly Card[])[];
}

export interface WordMove {
  readonly type: "word";
  readonly word: string;
  /** One card for each letter, in order. */
  readonly cards: readonly Card[];
}

export type Move = WordMove | { readonly type: "pass" };

interface SetStep extends Step {
  /** For ending with every extra unspent, so 0 before the last set. It is part of `points`. */
  readonly bonus: number;
}

export interface WordStep extends SetStep, WordScore {
  readonly type: "word";
  readonly word: string;
  readonly cards: readonly Card[];
  /** Those of the cards that were extras. */
  readonly extras: readonly Card[];
}

export interface PassStep extends SetStep {
  readonly type: "pass";
}

export interface State extends Position {
  readonly deal: Deal;
  /** The extras not yet spent. */
  readonly extras: readonly Card[];
  readonly steps: readonly (WordStep | PassStep)[];
}

/** The set on the table: none, once the game is over. */
export function setOf(state: State): readonly Card[] {
  return state.deal.sets[state.steps.length] ?? [];
}
