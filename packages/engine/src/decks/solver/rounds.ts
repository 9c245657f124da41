/**
 * Every round that would leave more than a floor in the bank, after paying for its late swaps.
 *
 * Words are chosen depth first, highest scoring first. Adding a word never makes swaps cheaper, and
 * never adds more points than the vocabulary's ceiling. So an arrival is dropped as soon as it
 * cannot pay for the words so far, or cannot beat the floor even with that ceiling, and words with
 * no arrival left are not extended. After the third word the ceiling is 0, and the test is exact.
 */
import type { Meter, Work } from "../../core/search.ts";
import { WORDS_PER_ROUND } from "../round.ts";
import type { Hand } from "./cards.ts";
import type { Vocabulary } from "./vocabulary.ts";
import { type Arrival, emptyRound, WordCursor } from "./word-cursor.ts";

const STEPS_TO_TRY = 2;

export interface Query {
  readonly vocabulary: Vocabulary;
  /** How many swaps the early market allows. The arrivals have paid for them. */
  readonly early: number;
  /** Richest first. */
  readonly arrivals: readonly Arrival[];
  /** The bank to beat. It may be raised during the search. */
  floor: number;
}

/** A round, the cards of the arrival that suits it best, and the bank after it. */
export interface Found {
  readonly words: readonly string[];
  readonly hand: Hand;
  readonly played: number;
  readonly bank: number;
}

/** Shows `visit` each round, which lasts only for the call, and does any work that it returns. */
export function* eachRound(
  query: Query,
  meter: Meter,
  visit: (round: Found) => Work<void> | undefined,
): Work<void> {
  const cursors: WordCursor[] = [];
  while (cursors.length < WORDS_PER_ROUND) {
    const before = cursors.at(-1) ?? emptyRound(query.vocabulary, query.arrivals);
    cursors.push(new WordCursor(before, cursors.length, query.vocabulary, meter));
  }

  let place = 0;
  cursors[place]?.rewind();
  while (place >= 0) {
    if (meter.spend(STEPS_TO_TRY)) yield;
    const cursor = cursors[place];
    if (!cursor?.advance(query.floor)) place--;
    else if (!cursor.accept(query.floor, query.early)) continue;
    else if (place < WORDS_PER_ROUND - 1) cursors[++place]?.rewind();
    else {
      const work = visit(cursor);
      if (work) yield* work;
    }
  }
}

/** The round that leaves the most in the bank, if any beats the floor. */
export function* bestRound(query: Query, meter: Meter): Work<Found | undefined> {
  const rising = { ...query };
  let best: Found | undefined;
  yield* eachRound(rising, meter, ({ words, hand, played, bank }): undefined => {
    best = { words, hand: { ...hand }, played, bank };
    rising.floor = bank;
  });
  return best;
}
