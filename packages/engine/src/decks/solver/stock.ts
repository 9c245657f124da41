/** The words that a search may use, scored once and laid out so that it can stop early. */
import type { Meter, Work } from "../../core/search.ts";
import { LONGEST_WORD, SHORTEST_WORD, WORDS_PER_ROUND } from "../round.ts";
import { scoreWord } from "../score.ts";
import { DECK_SIZE } from "../state.ts";
import { addWord, alphabetOf, emptyHand, type Pool } from "./cards.ts";
import { PRICELESS } from "./swaps.ts";

/** Finding and scoring a word takes about as long as this many steps. */
const STEPS_TO_SCORE = 30;
/** The share of a typical search that goes on scoring words. */
export const SCORING_SHARE = 0.5;

interface Entry {
  readonly word: string;
  readonly alphabet: number;
}

/** Words of one length and one score. */
interface Shelf {
  readonly points: number;
  readonly length: number;
  readonly entries: Entry[];
}

/**
 * Most points first. A freak such as ZIZ is then tried early in a round and is behind the search
 * from there on. If it came last, every draft would count on it, even one that had used the Z.
 */
export type Shelves = readonly Shelf[];

export function* shelve(words: readonly string[], meter: Meter): Work<Shelves> {
  const shelves = new Map<number, Shelf>();
  let scored = 0;
  for (const word of words) {
    meter.reach((SCORING_SHARE * ++scored) / words.length);
    if (meter.spend(STEPS_TO_SCORE)) yield;
    const { length } = word;
    if (length < SHORTEST_WORD || length > LONGEST_WORD) continue;
    const { points } = scoreWord(word);
    const key = points * DECK_SIZE + length;
    const shelf = shelves.get(key) ?? { points, length, entries: [] };
    shelf.entries.push({ word, alphabet: alphabetOf(word) });
    shelves.set(key, shelf);
  }
  return [...shelves.values()].sort((a, b) => b.points - a.points || a.length - b.length);
}

/** A pool of cards and the words that it spells. */
export interface Stock {
  readonly pool: Pool;
  readonly shelves: Shelves;
  /** Read through `ceiling`. */
  readonly ceilings: Int32Array;
}

function cell(shelf: number, words: number, room: number): number {
  return (shelf * (WORDS_PER_ROUND + 1) + words) * (DECK_SIZE + 1) + room;
}

/**
 * At least the points of that many different words, from `shelf` onwards, in `room` cards. It is
 * the best words' points, as if they never shared a card.
 */
export function ceiling({ ceilings }: Stock, shelf: number, words: number, room: number): number {
  return room < 0 ? -PRICELESS : (ceilings[cell(shelf, words, room)] ?? 0);
}

export function* stockOf(pool: Pool, all: Shelves, meter: Meter): Work<Stock> {
  const empty = emptyHand(pool);
  const scratch = emptyHand(pool);
  const isSpelt = ({ word, alphabet }: Entry): boolean =>
    !(alphabet & empty.spent) && addWord(pool, empty, word, scratch);

  const shelves: Shelf[] = [];
  for (const { points, length, entries: listed } of all) {
    const entries = listed.filter(isSpelt);
    if (entries.length > 0) shelves.push({ points, length, entries });
    if (meter.spend(listed.length)) yield;
  }
  return { pool, shelves, ceilings: ceilingsOf(shelves) };
}

/** A knapsack, filled from the last shelf back: take some words here, and the rest further on. */
function ceilingsOf(shelves: Shelves): Int32Array {
  const ceilings = new Int32Array(cell(shelves.length + 1, 0, 0));
  ceilings.fill(-PRICELESS, cell(shelves.length, 1, 0));
  for (const [shelf, { points, length, entries }] of [...shelves.entries()].reverse()) {
    for (let words = 1; words <= WORDS_PER_ROUND; words++) {
      for (let room = 0; room <= DECK_SIZE; room++) {
        let most = -PRICELESS;
        for (let n = 0; n <= Math.min(words, entries.length, room / length); n++) {
          const rest = ceilings[cell(shelf + 1, words - n, room - n * length)] ?? 0;
          most = Math.max(most, n * points + rest);
        }
        ceilings[cell(shelf, words, room)] = most;
      }
    }
  }
  return ceilings;
}
