/** The words that a search may use, scored once and laid out so that it can stop early. */
import type { Meter, Work } from "../../solving.ts";
import { LONGEST_WORD, SHORTEST_WORD, WORDS_PER_ROUND } from "../round.ts";
import { scoreWord } from "../score.ts";
import { DECK_SIZE } from "../state.ts";
import { addWord, alphabetOf, emptyHand, type Pool } from "./cards.ts";
import { PRICELESS } from "./swaps.ts";

/** Finding and scoring a word takes about as long as this many steps. */
const STEPS_TO_SCORE = 30;
/** The share of a typical search that goes on scoring words. */
export const SCORING_SHARE = 0.5;

export interface Entry {
  readonly word: string;
  readonly points: number;
  readonly alphabet: number;
}

/** The words of each length, best first. */
export type Shelves = readonly (readonly Entry[])[];

export function* shelve(words: readonly string[], meter: Meter): Work<Shelves> {
  // Filed by length and points, since a sort could not pause.
  const files = Array.from({ length: LONGEST_WORD + 1 }, (): Entry[][] => []);
  let scored = 0;
  for (const word of words) {
    meter.reach((SCORING_SHARE * ++scored) / words.length);
    if (meter.spend(STEPS_TO_SCORE)) yield;
    const byPoints = files[word.length];
    if (!byPoints || word.length < SHORTEST_WORD) continue;
    const { points } = scoreWord(word);
    byPoints[points] ??= [];
    byPoints[points].push({ word, points, alphabet: alphabetOf(word) });
  }
  return files.map((byPoints) => byPoints.reverse().flat());
}

/** A pool of cards and the words that it spells. */
export interface Stock {
  readonly pool: Pool;
  readonly shelves: Shelves;
  /**
   * `ceilings[words][room][longest]` is at least the points of that many words, none over `longest`
   * letters, from `room` cards. It is the best words' points, as if they never shared a card.
   */
  readonly ceilings: readonly (readonly (readonly number[])[])[];
}

export function* stockOf(pool: Pool, all: Shelves, meter: Meter): Work<Stock> {
  const empty = emptyHand(pool);
  const scratch = emptyHand(pool);
  const isSpelt = ({ word, alphabet }: Entry): boolean =>
    !(alphabet & empty.spent) && addWord(pool, empty, word, scratch);

  const shelves: Entry[][] = [];
  for (const shelf of all) {
    shelves.push(shelf.filter(isSpelt));
    if (meter.spend(shelf.length)) yield;
  }
  const ceilings = Array.from({ length: WORDS_PER_ROUND }, (_, words) =>
    Array.from({ length: DECK_SIZE + 1 }, (_, room) =>
      shelves.map((_, longest) => ceiling(shelves, words, room, longest)),
    ),
  );
  return { pool, shelves, ceilings };
}

function ceiling(shelves: Shelves, words: number, room: number, longest: number): number {
  if (words === 0) return 0;
  let most = -PRICELESS;
  for (let length = SHORTEST_WORD; length <= Math.min(longest, room); length++) {
    const top = shelves[length]?.[0];
    if (top) most = Math.max(most, top.points + ceiling(shelves, words - 1, room - length, length));
  }
  return most;
}
