/**
 * Sets of cards as bits. The *late* market is the one just before the round being searched, and an
 * *early* market is one before that. The deck and the early market share one number, with the deck
 * in the low bits, and the late market has its own. A letter always takes its lowest free copy.
 * So the same letters always give the same bits, the deck is used before anything is bought, and
 * two sets of cards are joined with `|`.
 */
import { DECK_SIZE } from "../state.ts";

const A = "A".charCodeAt(0);
export const IN_DECK = (1 << DECK_SIZE) - 1;

/** The cards that a round could draw on. Either market may be empty. */
export interface Pool {
  /** The deck and the early market, in the order of their bits. */
  readonly letters: string;
  /** For each letter, its copies in the deck and the early market. */
  readonly early: Int32Array;
  /** For each letter, its copies in the late market. */
  readonly late: Int32Array;
  readonly alphabet: number;
}

/** The cards of some words, drawn in two ways: buying late as little, and as much, as can be. */
export interface Hand {
  size: number;
  /** All that the deck and the early market can supply. */
  wanted: number;
  /** All that the late market can supply. */
  late: number;
  /** What the late market cannot supply, and so must be held already. */
  needed: number;
  /** The letters with no copy left, as `alphabetOf` gives them: a quick way to rule out a word. */
  spent: number;
}

export function emptyHand(pool: Pool): Hand {
  return { size: 0, wanted: 0, late: 0, needed: 0, spent: ~pool.alphabet };
}

/** Which letters a word has, a bit for each. */
export function alphabetOf(word: string): number {
  let letters = 0;
  for (let i = 0; i < word.length; i++) letters |= 1 << (word.charCodeAt(i) - A);
  return letters;
}

function copiesIn(cards: string): Int32Array {
  const copies = new Int32Array(26);
  for (let bit = 0; bit < cards.length; bit++) {
    const letter = cards.charCodeAt(bit) - A;
    copies[letter] = (copies[letter] ?? 0) | (1 << bit);
  }
  return copies;
}

export function poolOf(deck: string, early = "", late = ""): Pool {
  const letters = deck + early;
  return {
    letters,
    early: copiesIn(letters),
    late: copiesIn(late),
    alphabet: alphabetOf(letters + late),
  };
}

export function lowest(cards: number): number {
  return cards & -cards;
}

export function count(cards: number): number {
  const pairs = cards - ((cards >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/**
 * Makes `into` the hand with one more word in it, and says whether the pool had the cards.
 * It runs millions of times, so it allocates nothing.
 */
export function addWord(pool: Pool, hand: Readonly<Hand>, word: string, into: Hand): boolean {
  let { wanted, late, needed, spent } = hand;
  for (let i = 0; i < word.length; i++) {
    const letter = word.charCodeAt(i) - A;
    const copies = pool.early[letter] ?? 0;
    const lateCopies = pool.late[letter] ?? 0;
    if (lateCopies & ~late) late |= lowest(lateCopies & ~late);
    else if (copies & ~needed) needed |= lowest(copies & ~needed);
    else return false;
    wanted |= lowest(copies & ~wanted);
    if (!((lateCopies & ~late) | (copies & ~needed))) spent |= 1 << letter;
  }
  into.size = hand.size + word.length;
  into.wanted = wanted;
  into.late = late;
  into.needed = needed;
  into.spent = spent;
  return true;
}

export function lettersOf(pool: Pool, cards: number): string {
  return [...pool.letters].filter((_, bit) => cards & (1 << bit)).join("");
}
