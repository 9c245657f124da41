import type { WordList } from "../../game.ts";
import type { Meter, Work } from "../../solving.ts";
import { LONGEST_WORD, SHORTEST_WORD } from "../round.ts";
import { scoreWord } from "../score.ts";
import { type Pool, poolOf } from "./cards.ts";

/** Finding and scoring a word takes about as long as this many steps of the search. */
const STEPS_TO_SCORE = 30;

export interface Entry {
  readonly word: string;
  readonly points: number;
}

/** A pool of cards and every word that it spells. */
export interface Stock {
  readonly pool: Pool;
  /** The words of each length, best first. */
  readonly shelves: readonly (readonly Entry[])[];
}

export function* stockOf(
  [deck, early = "", late = ""]: readonly [deck: string, early?: string, late?: string],
  words: WordList,
  meter: Meter,
): Work<Stock> {
  const shelves = Array.from({ length: LONGEST_WORD + 1 }, (): Entry[] => []);
  for (const word of words.within(deck + early + late)) {
    if (word.length < SHORTEST_WORD) continue;
    shelves[word.length]?.push({ word, points: scoreWord(word).points });
    if (meter.spend(STEPS_TO_SCORE)) yield;
  }
  for (const shelf of shelves) shelf.sort((a, b) => b.points - a.points);
  return { pool: poolOf(deck, early, late), shelves };
}

/** No fewer points than `words` words of at most `longest` letters can make from `room` cards. */
export function mostPoints(stock: Stock, words: number, room: number, longest: number): number {
  if (words === 0) return 0;
  let most = -Infinity;
  for (let length = SHORTEST_WORD; length <= Math.min(longest, room); length++) {
    const top = stock.shelves[length]?.[0];
    if (top)
      most = Math.max(most, top.points + mostPoints(stock, words - 1, room - length, length));
  }
  return most;
}
