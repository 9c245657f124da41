import type { WordList } from "../core/game.ts";
import { type Card, lettersOf, RANKS, rankFor } from "./cards.ts";
import { LONGEST_WORD, SHORTEST_WORD } from "./score.ts";

/** A word, and cards that spell it once they are put in order. */
export interface Play {
  readonly word: string;
  readonly cards: readonly Card[];
}

/** Each rank counts in its own digit, so two sums are equal only if their ranks are. */
const WEIGHTS = new Map([...RANKS].map((rank, place) => [rank, (LONGEST_WORD + 1) ** place]));

function keyOf(ranks: Iterable<string>, rankOf: (item: string) => string): number {
  let key = 0;
  for (const item of ranks) key += WEIGHTS.get(rankOf(item)) ?? 0;
  return key;
}

/** Every handful of the cards that spells a word, each with the first word that it spells. */
export function playsFrom(hand: readonly Card[], list: WordList): Play[] {
  const byRanks = new Map<number, string>();
  for (const word of list.within(hand.map(lettersOf).join(""))) {
    if (word.length < SHORTEST_WORD || word.length > LONGEST_WORD) continue;
    const key = keyOf(word, rankFor);
    if (!byRanks.has(key)) byRanks.set(key, word);
  }

  const plays: Play[] = [];
  for (let bits = 1; bits < 2 ** hand.length; bits++) {
    const cards = hand.filter((_, at) => bits & (1 << at));
    const word = byRanks.get(keyOf(cards, (card) => card.charAt(0)));
    if (word) plays.push({ word, cards });
  }
  return plays;
}
