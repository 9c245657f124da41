import type { Meter } from "../../core/search.ts";
import { WORDS_PER_ROUND } from "../round.ts";
import { DECK_SIZE } from "../state.ts";
import { addWord, emptyHand, type Hand } from "./cards.ts";
import { lateCost, UNAFFORDABLE } from "./swaps.ts";
import { ceiling, type Vocabulary } from "./vocabulary.ts";

/** Skipping a tier, or a word whose letters are used up, is this many times quicker than a step. */
const SKIPS_PER_STEP = 8;

/** How a game reaches the late market: the cards of the round before it, and the bank. */
export interface Arrival {
  readonly played: number;
  readonly bank: number;
}

/** The first words of a round. */
export interface PartRound {
  readonly words: readonly string[];
  readonly hand: Hand;
  readonly points: number;
  /** Where its last word is. The next word comes from further on, so no set is tried twice. */
  readonly tier: number;
  readonly index: number;
  /** The first `live` arrivals, richest first, are those with which it could beat the floor. */
  readonly arrivals: readonly Arrival[];
  readonly live: number;
  /** The most that any of them has left after buying the hand. */
  readonly bankLeft: number;
}

export function emptyRound(vocabulary: Vocabulary, arrivals: readonly Arrival[]): PartRound {
  const hand = emptyHand(vocabulary.pool);
  const bankLeft = arrivals[0]?.bank ?? -UNAFFORDABLE;
  return {
    words: [],
    hand,
    points: 0,
    tier: 0,
    index: -1,
    arrivals,
    live: arrivals.length,
    bankLeft,
  };
}

/**
 * One of a round's three places, as a cursor over the words that could fill it. It holds the words
 * before it and its current word, and changes in place, since a search tries millions.
 */
export class WordCursor implements PartRound {
  readonly hand: Hand;
  readonly arrivals: Arrival[] = [];
  points = 0;
  tier = 0;
  index = 0;
  live = 0;
  bankLeft = 0;
  /** The cards of the arrival that leaves `bankLeft`. */
  played = 0;
  #word = "";
  /** The most that the words after this one could add. */
  #rest = 0;
  #skips = 0;

  readonly #before: PartRound;
  readonly #wordsAfter: number;
  readonly #vocabulary: Vocabulary;
  readonly #meter: Meter;

  constructor(before: PartRound, place: number, vocabulary: Vocabulary, meter: Meter) {
    this.hand = emptyHand(vocabulary.pool);
    this.#before = before;
    this.#wordsAfter = WORDS_PER_ROUND - 1 - place;
    this.#vocabulary = vocabulary;
    this.#meter = meter;
  }

  get words(): string[] {
    return [...this.#before.words, this.#word];
  }

  /** The bank after buying the cards and playing the words. */
  get bank(): number {
    return this.bankLeft + this.points;
  }

  /** Goes back to just after the word before. */
  rewind(): void {
    this.tier = this.#before.tier;
    this.index = this.#before.index;
  }

  /** Moves to the next word that has the points to beat the floor, if there is one. */
  advance(floor: number): boolean {
    const { hand, points, bankLeft } = this.#before;
    const vocabulary = this.#vocabulary;
    const room = DECK_SIZE - hand.size;
    const tooFew = floor - bankLeft - points;
    for (; ; this.tier++, this.index = -1) {
      const tier = vocabulary.tiers[this.tier];
      if (!tier || ceiling(vocabulary, this.tier, this.#wordsAfter + 1, room) <= tooFew)
        return false;
      this.#countSkip();
      this.#rest = ceiling(vocabulary, this.tier, this.#wordsAfter, room - tier.length);
      if (tier.points + this.#rest <= tooFew) continue;
      for (let i = this.index + 1; i < tier.entries.length; i++) {
        const entry = tier.entries[i];
        this.#countSkip();
        if (!entry || entry.alphabet & hand.spent) continue;
        this.index = i;
        this.#word = entry.word;
        this.points = points + tier.points;
        return true;
      }
    }
  }

  #countSkip(): void {
    if (++this.#skips % SKIPS_PER_STEP === 0) this.#meter.steps++;
  }

  /** Whether the cards allow the word, and some arrival could still pay and beat the floor. */
  accept(floor: number, early: number): boolean {
    const { hand, arrivals, live } = this.#before;
    if (!addWord(this.#vocabulary.pool, hand, this.#word, this.hand)) return false;

    const mustKeep = Math.max(0, floor + 1 - this.points - this.#rest);
    const leastCost = lateCost(0, this.hand, early);
    this.live = 0;
    this.bankLeft = -UNAFFORDABLE;
    for (let i = 0; i < live; i++) {
      const arrival = arrivals[i];
      if (!arrival || arrival.bank - leastCost < mustKeep) break;
      this.#meter.steps++;
      const left = arrival.bank - lateCost(arrival.played, this.hand, early);
      if (left < mustKeep) continue;
      this.arrivals[this.live++] = arrival;
      if (left <= this.bankLeft) continue;
      this.bankLeft = left;
      this.played = arrival.played;
    }
    return this.live > 0;
  }
}
