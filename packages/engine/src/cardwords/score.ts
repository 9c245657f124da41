import { type Card, colourOf } from "./cards.ts";

export const SHORTEST_WORD = 2;
export const LONGEST_WORD = 8;

export const CARD_POINTS = { number: 4, picture: 8 } as const;
export const MULTIPLIERS = { colour: 2, length: 3 } as const;
export type Multiplier = keyof typeof MULTIPLIERS;

export const NO_EXTRAS_BONUS = 32;
export const WINNING_SCORE = 200;

/** A word's score with its working: `base` × each multiplier. */
export interface WordScore {
  readonly base: number;
  readonly multipliers: readonly Multiplier[];
  readonly points: number;
}

export function cardPoints(card: Card): number {
  return CARD_POINTS["JQK".includes(card.charAt(0)) ? "picture" : "number"];
}

export function productOf(multipliers: readonly Multiplier[]): number {
  return multipliers.reduce((product, name) => product * MULTIPLIERS[name], 1);
}

/** Only the cards matter, not which of their letters they stand for. */
export function scoreCards(cards: readonly Card[]): WordScore {
  const base = cards.reduce((sum, card) => sum + cardPoints(card), 0);
  const multipliers: Multiplier[] = [];
  // One card is a word still being spelt, and would flash a multiplier that it has not earned.
  if (cards.length >= SHORTEST_WORD && new Set(cards.map(colourOf)).size === 1) {
    multipliers.push("colour");
  }
  if (cards.length === LONGEST_WORD) multipliers.push("length");
  return { base, multipliers, points: base * productOf(multipliers) };
}
