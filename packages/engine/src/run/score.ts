import { letterPoints } from "../decks/score.ts";
import { amountFor, JOKERS, type JokerId, type JokerKind } from "./jokers.ts";

/** The three figures that multiply together to make a word's score. */
export type Factors = Readonly<Record<JokerKind, number>>;

/** What one joker did to a word. */
export interface Effect {
  readonly joker: JokerId;
  readonly amount: number;
}

/** A word's score with its working. */
export interface WordScore {
  readonly word: string;
  /** Its cards' points, before any joker. */
  readonly cards: number;
  /** Those of the jokers that it earned, in the order that they were taken. */
  readonly effects: readonly Effect[];
  readonly points: number;
}

export function cardPoints(word: string): number {
  let points = 0;
  for (const letter of word) points += letterPoints(letter);
  return points;
}

/** A word's factors once the jokers in `effects` have fired. */
export function factorsOf({ word, cards, effects }: Omit<WordScore, "points">): Factors {
  const factors = { points: cards, multiplier: word.length, boost: 1 };
  for (const { joker, amount } of effects) {
    const { kind } = JOKERS[joker];
    factors[kind] = kind === "boost" ? factors[kind] * amount : factors[kind] + amount;
  }
  return factors;
}

export function productOf({ points, multiplier, boost }: Factors): number {
  return points * multiplier * boost;
}

/** Scores a hand's words together, since one can change another. The last joker is this hand's. */
export function scoreHand(words: readonly string[], jokers: readonly JokerId[]): WordScore[] {
  const lengths = words.map((word) => word.length);
  return words.map((word) => {
    const effects: Effect[] = [];
    for (const [taken, joker] of jokers.entries()) {
      const amount = amountFor(joker, word, { lengths, held: jokers.length - taken });
      if (amount > 0) effects.push({ joker, amount });
    }
    const cards = cardPoints(word);
    return { word, cards, effects, points: productOf(factorsOf({ word, cards, effects })) };
  });
}

export function totalOf(words: readonly WordScore[]): number {
  return words.reduce((sum, { points }) => sum + points, 0);
}
