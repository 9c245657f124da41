/** How a word's score is counted: card by card, then its length, then each joker in turn. */
import { letterPoints } from "@wordhand/engine/decks";
import {
  type Effect,
  type Factors,
  factorsOf,
  JOKER_KINDS,
  JOKERS,
  type JokerId,
  jokerName,
  productOf,
  type WordScore,
  writtenEffect,
} from "@wordhand/engine/run";
import type { Tally } from "../../table/payoff.ts";

/** A word's count as it stands at one beat. */
export interface Count {
  factors: Factors;
  total: number;
  /** Of the jokers that have fired. */
  effects: readonly Effect[];
  firing?: JokerId;
}

/** Blue, purple and then red, so that the biggest leaps come last. */
function inFiringOrder({ effects }: WordScore): Effect[] {
  return JOKER_KINDS.flatMap((kind) => effects.filter(({ joker }) => JOKERS[joker].kind === kind));
}

/** The count after some beats, or at its end. */
export function countAt(score: WordScore, beats = Infinity): Count {
  const { word } = score;
  if (beats <= word.length) {
    const points = [...word.slice(0, beats)].reduce((sum, letter) => sum + letterPoints(letter), 0);
    return { factors: { points, multiplier: word.length, boost: 1 }, total: points, effects: [] };
  }
  const order = inFiringOrder(score);
  const fired = beats - word.length - 1;
  const effects = order.slice(0, fired);
  const factors = factorsOf({ ...score, effects });
  return { factors, total: productOf(factors), effects, firing: order[fired - 1]?.joker };
}

/** The same count for the table's payoff, which keeps its time and makes its sounds. */
export function tallyOf(score: WordScore): Tally {
  const { length } = score.word;
  const totalAfter = (fired: number): number => countAt(score, length + 1 + fired).total;
  return {
    cards: [...score.word].map(letterPoints),
    bonuses: [
      { name: "letters", times: length },
      ...inFiringOrder(score).map(({ joker }, at) => ({
        name: jokerName(joker),
        plus: totalAfter(at + 1) - totalAfter(at),
      })),
    ],
  };
}

/** How hard a total lands, from 0 to 1. Scores span three orders of magnitude, so it goes by digits. */
export function forceOf(total: number): number {
  return Math.min(1, Math.max(0, (Math.log10(total) - 1.3) / 2.5));
}

/** "BOASTED, Choir +12 points, Watch ×3: 462 points.", for a screen reader. */
export function spoken(score: WordScore): string {
  const fired = inFiringOrder(score).map(
    ({ joker, amount }) => `${jokerName(joker)} ${writtenEffect(joker, amount)}`,
  );
  return `${[score.word, ...fired].join(", ")}: ${score.points} points.`;
}
