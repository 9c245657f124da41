import type { Meter } from "../../core/search.ts";
import { WORDS_PER_ROUND } from "../round.ts";
import { DECK_SIZE } from "../state.ts";
import { addWord, emptyHand, type Hand } from "./cards.ts";
import { ceiling, type Stock } from "./stock.ts";
import { lateCost, PRICELESS } from "./swaps.ts";

/** Passing over a shelf, or a word by its alphabet, is this many times quicker than a step. */
const GLANCES_PER_STEP = 8;

/** A way to arrive at the late market: the cards just played, and the bank. */
export interface Arrival {
  readonly played: number;
  readonly bank: number;
}

/** The first words of a round. */
export interface Draft {
  readonly words: readonly string[];
  readonly hand: Hand;
  readonly points: number;
  /** Where its last word is shelved. The next comes from further on, so a set is met only once. */
  readonly shelf: number;
  readonly index: number;
  /** The first `live` arrivals, richest first, are those with which it could beat the floor. */
  readonly arrivals: readonly Arrival[];
  readonly live: number;
  /** The most that any of them has left after buying the hand. */
  readonly purse: number;
}

export function emptyDraft(stock: Stock, arrivals: readonly Arrival[]): Draft {
  const hand = emptyHand(stock.pool);
  const purse = arrivals[0]?.bank ?? -PRICELESS;
  return {
    words: [],
    hand,
    points: 0,
    shelf: 0,
    index: -1,
    arrivals,
    live: arrivals.length,
    purse,
  };
}

/**
 * One of a round's three places, as a cursor over the words that could fill it. It is the draft
 * before it plus its current word, and changes in place, since a search tries millions.
 */
export class Slot implements Draft {
  readonly hand: Hand;
  readonly arrivals: Arrival[] = [];
  points = 0;
  shelf = 0;
  index = 0;
  live = 0;
  purse = 0;
  /** The cards of the arrival that leaves `purse`. */
  played = 0;
  #word = "";
  /** The most that the words after this one could add. */
  #rest = 0;
  #glances = 0;

  readonly #before: Draft;
  readonly #wordsAfter: number;
  readonly #stock: Stock;
  readonly #meter: Meter;

  constructor(before: Draft, place: number, stock: Stock, meter: Meter) {
    this.hand = emptyHand(stock.pool);
    this.#before = before;
    this.#wordsAfter = WORDS_PER_ROUND - 1 - place;
    this.#stock = stock;
    this.#meter = meter;
  }

  get words(): string[] {
    return [...this.#before.words, this.#word];
  }

  /** The bank after buying the cards and playing the words. */
  get bank(): number {
    return this.purse + this.points;
  }

  /** Goes back to just after the word before. */
  rewind(): void {
    this.shelf = this.#before.shelf;
    this.index = this.#before.index;
  }

  /** Moves to the next word that has the points to beat the floor, if there is one. */
  advance(floor: number): boolean {
    const { hand, points, purse } = this.#before;
    const stock = this.#stock;
    const room = DECK_SIZE - hand.size;
    const tooFew = floor - purse - points;
    for (; ; this.shelf++, this.index = -1) {
      const shelf = stock.shelves[this.shelf];
      if (!shelf || ceiling(stock, this.shelf, this.#wordsAfter + 1, room) <= tooFew) return false;
      this.#glance();
      this.#rest = ceiling(stock, this.shelf, this.#wordsAfter, room - shelf.length);
      if (shelf.points + this.#rest <= tooFew) continue;
      for (let i = this.index + 1; i < shelf.entries.length; i++) {
        const entry = shelf.entries[i];
        this.#glance();
        if (!entry || entry.alphabet & hand.spent) continue;
        this.index = i;
        this.#word = entry.word;
        this.points = points + shelf.points;
        return true;
      }
    }
  }

  #glance(): void {
    if (++this.#glances % GLANCES_PER_STEP === 0) this.#meter.steps++;
  }

  /** Whether the cards allow the word, and some arrival could still pay and beat the floor. */
  accept(floor: number, early: number): boolean {
    const { hand, arrivals, live } = this.#before;
    if (!addWord(this.#stock.pool, hand, this.#word, this.hand)) return false;

    const mustKeep = Math.max(0, floor + 1 - this.points - this.#rest);
    const leastCost = lateCost(0, this.hand, early);
    this.live = 0;
    this.purse = -PRICELESS;
    for (let i = 0; i < live; i++) {
      const arrival = arrivals[i];
      if (!arrival || arrival.bank - leastCost < mustKeep) break;
      this.#meter.steps++;
      const left = arrival.bank - lateCost(arrival.played, this.hand, early);
      if (left < mustKeep) continue;
      this.arrivals[this.live++] = arrival;
      if (left <= this.purse) continue;
      this.purse = left;
      this.played = arrival.played;
    }
    return this.live > 0;
  }
}
