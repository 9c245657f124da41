import type { Position, Step } from "../core/game.ts";
import type { HouseRuleId } from "./house-rules.ts";
import type { JokerId } from "./jokers.ts";
import type { WordScore } from "./score.ts";

export const TARGETS = [50, 100, 200, 500, 1000, 2000] as const;
export const HANDS = TARGETS.length;
export const OFFER_SIZE = 3;
export const MOST_WORDS = 3;
export const SHORTEST_WORD = 3;
export const LONGEST_WORD = 9;

export interface Hand {
  /** The offer that comes before the hand. */
  readonly jokers: readonly JokerId[];
  readonly cards: string;
  readonly target: number;
  readonly rule?: HouseRuleId;
}

export interface Deal {
  readonly hands: readonly Hand[];
}

export interface JokerMove {
  readonly type: "joker";
  readonly joker: JokerId;
}

export interface HandMove {
  readonly type: "hand";
  readonly words: readonly string[];
}

export type Move = JokerMove | HandMove;

export interface JokerStep extends JokerMove, Step {}

export interface HandStep extends Step {
  readonly type: "hand";
  readonly words: readonly WordScore[];
  readonly target: number;
}

/** A run after some moves. Jokers and hands come by turns. */
export interface State extends Position {
  readonly deal: Deal;
  readonly won: number;
  readonly steps: readonly (JokerStep | HandStep)[];
}

/** The jokers that some moves or steps took, oldest first. */
export function jokersIn(moves: readonly (JokerMove | { type: "hand" })[]): JokerId[] {
  return moves.flatMap((move) => (move.type === "joker" ? move.joker : []));
}

/** The hands that have been banked. */
export function handsIn(steps: State["steps"]): HandStep[] {
  return steps.filter((step) => step.type === "hand");
}

/** The hand that is being played or offered for. A run that is over has none. */
export function handOf({ deal, won, steps }: State): Hand | undefined {
  return steps.length < 2 * (won + 1) ? deal.hands[won] : undefined;
}
