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
interface WordTier {
  readonly points: number;
  readonly length: number;
  readonly entries: IndexedWord[];
}

/**
 * Most points first. A short word with a huge score, such as ZIZ, is then passed early. If it came
 * last, it would raise the ceiling of every round, even of those that had already used the Z.
 */
export type WordTiers = readonly WordTier[];

export function* sortIntoTiers(words: readonly string[], meter: Meter): Work<WordTiers> {
  const tiers = new Map<number, WordTier>();
  let scored = 0;
  for (const word of words) {
    meter.reach((SCORING_SHARE * ++scored) / words.length);
    if (meter.spend(STEPS_TO_SCORE)) yield;
    const { length } = word;
    if (length < SHORTEST_WORD || length > LONGEST_WORD) continue;
    const { points } = scoreWord(word);
    const key = points * DECK_SIZE + length;
    const tier = tiers.get(key) ?? { points, length, entries: [] };
    tier.entries.push({ word, alphabet: alphabetOf(word) });
    tiers.set(key, tier);
  }
  return [...tiers.values()].sort((a, b) => b.points - a.points || a.length - b.length);
}

/** A pool of cards and the words that it spells. */
export interface Vocabulary {
  readonly pool: Pool;
  readonly tiers: WordTiers;
  /** Read through `ceiling`. */
  readonly ceilings: Int32Array;
}

function ceilingIndex(tier: number, words: number, room: number): number {
  return (tier * (WORDS_PER_ROUND + 1) + words) * (DECK_SIZE + 1) + room;
}

/**
 * An upper bound on the points of that many different words, from `tier` onwards, in `room` cards.
 * It is the best words' points, as if they never shared a card.
 */
export function ceiling(
  { ceilings }: Vocabulary,
  tier: number,
  words: number,
  room: number,
): number {
  return room < 0 ? -UNAFFORDABLE : (ceilings[ceilingIndex(tier, words, room)] ?? 0);
}

export function* vocabularyOf(pool: Pool, all: WordTiers, meter: Meter): Work<Vocabulary> {
  const empty = emptyHand(pool);
  const scratch = emptyHand(pool);
  const isSpelt = ({ word, alphabet }: IndexedWord): boolean =>
    !(alphabet & empty.spent) && addWord(pool, empty, word, scratch);

  const tiers: WordTier[] = [];
  for (const { points, length, entries: listed } of all) {
    const entries = listed.filter(isSpelt);
    if (entries.length > 0) tiers.push({ points, length, entries });
    if (meter.spend(listed.length)) yield;
  }
  return { pool, tiers, ceilings: ceilingsOf(tiers) };
}

/** A knapsack, filled from the last tier back: take some words here, and the rest further on. */
function ceilingsOf(tiers: WordTiers): Int32Array {
  const ceilings = new Int32Array(ceilingIndex(tiers.length + 1, 0, 0));
  ceilings.fill(-UNAFFORDABLE, ceilingIndex(tiers.length, 1, 0));
  for (const [tier, { points, length, entries }] of [...tiers.entries()].reverse()) {
    for (let words = 1; words <= WORDS_PER_ROUND; words++) {
      for (let room = 0; room <= DECK_SIZE; room++) {
        let most = -UNAFFORDABLE;
        for (let n = 0; n <= Math.min(words, entries.length, room / length); n++) {
          const rest = ceilings[ceilingIndex(tier + 1, words - n, room - n * length)] ?? 0;
          most = Math.max(most, n * points + rest);
        }
        ceilings[ceilingIndex(tier, words, room)] = most;
      }
    }
  }
  return ceilings;
}
