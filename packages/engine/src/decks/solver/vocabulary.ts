/** The words that a search may use, scored once and laid out so that it can stop early. */
import type { Meter, Work } from "../../core/search.ts";
import { LONGEST_WORD, SHORTEST_WORD, WORDS_PER_ROUND } from "../round.ts";
import { scoreWord } from "../score.ts";
import { DECK_SIZE } from "../state.ts";
import { addWord, alphabetOf, emptyHand, type Pool } from "./cards.ts";
import { UNAFFORDABLE } from "./swaps.ts";

/** Finding and scoring a word takes about as long as this many steps. */
const STEPS_TO_SCORE = 30;
/** The share of a typical search that goes on scoring words. */
export const SCORING_SHARE = 0.5;

interface IndexedWord {
  readonly word: string;
  readonly alphabet: number;
}

/** Words of one length and one score. */
interface WordGroup {
  readonly points: number;
  readonly length: number;
  readonly entries: IndexedWord[];
}

/**
 * Most points first. A short word with a huge score, such as ZIZ, is then passed early. If it came
 * last, it would raise the ceiling of every round, even of those that had already used the Z.
 */
export type WordGroups = readonly WordGroup[];

export function* groupWords(words: readonly string[], meter: Meter): Work<WordGroups> {
  const groups = new Map<number, WordGroup>();
  let scored = 0;
  for (const word of words) {
    meter.reach((SCORING_SHARE * ++scored) / words.length);
    if (meter.spend(STEPS_TO_SCORE)) yield;
    const { length } = word;
    if (length < SHORTEST_WORD || length > LONGEST_WORD) continue;
    const { points } = scoreWord(word);
    const key = points * DECK_SIZE + length;
    const group = groups.get(key) ?? { points, length, entries: [] };
    group.entries.push({ word, alphabet: alphabetOf(word) });
    groups.set(key, group);
  }
  return [...groups.values()].sort((a, b) => b.points - a.points || a.length - b.length);
}

/** A pool of cards and the words that it spells. */
export interface Vocabulary {
  readonly pool: Pool;
  readonly groups: WordGroups;
  /** Read through `ceiling`. */
  readonly ceilings: Int32Array;
}

function ceilingIndex(group: number, words: number, room: number): number {
  return (group * (WORDS_PER_ROUND + 1) + words) * (DECK_SIZE + 1) + room;
}

/**
 * An upper bound on the points of that many different words, from `group` onwards, in `room` cards.
 * It is the best words' points, as if they never shared a card.
 */
export function ceiling(
  { ceilings }: Vocabulary,
  group: number,
  words: number,
  room: number,
): number {
  return room < 0 ? -UNAFFORDABLE : (ceilings[ceilingIndex(group, words, room)] ?? 0);
}

export function* vocabularyOf(pool: Pool, all: WordGroups, meter: Meter): Work<Vocabulary> {
  const empty = emptyHand(pool);
  const scratch = emptyHand(pool);
  const isSpelt = ({ word, alphabet }: IndexedWord): boolean =>
    !(alphabet & empty.spent) && addWord(pool, empty, word, scratch);

  const groups: WordGroup[] = [];
  for (const { points, length, entries: listed } of all) {
    const entries = listed.filter(isSpelt);
    if (entries.length > 0) groups.push({ points, length, entries });
    if (meter.spend(listed.length)) yield;
  }
  return { pool, groups, ceilings: ceilingsOf(groups) };
}

/** A knapsack, filled from the last group back: take some words here, and the rest further on. */
function ceilingsOf(groups: WordGroups): Int32Array {
  const ceilings = new Int32Array(ceilingIndex(groups.length + 1, 0, 0));
  ceilings.fill(-UNAFFORDABLE, ceilingIndex(groups.length, 1, 0));
  for (const [group, { points, length, entries }] of [...groups.entries()].reverse()) {
    for (let words = 1; words <= WORDS_PER_ROUND; words++) {
      for (let room = 0; room <= DECK_SIZE; room++) {
        let most = -UNAFFORDABLE;
        for (let n = 0; n <= Math.min(words, entries.length, room / length); n++) {
          const rest = ceilings[ceilingIndex(group + 1, words - n, room - n * length)] ?? 0;
          most = Math.max(most, n * points + rest);
        }
        ceilings[ceilingIndex(group, words, room)] = most;
      }
    }
  }
  return ceilings;
}
