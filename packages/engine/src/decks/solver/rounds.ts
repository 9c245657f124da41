/**
 * Every round that would leave more than a floor in the bank, after paying for its late swaps.
 *
 * Words are chosen depth first, in shelf order. More words never make swaps cheaper, and never add
 * more than the stock's ceiling. So an arrival that cannot pay for a draft, or cannot beat the floor
 * with the draft and that ceiling, is dropped for all of the draft's rounds; and a draft with no
 * arrival left is dropped too. After the third word the ceiling is 0, and the test is exact.
 */
import type { Meter, Work } from "../../core/search.ts";
import { WORDS_PER_ROUND } from "../round.ts";
import type { Hand } from "./cards.ts";
import { type Arrival, emptyDraft, Slot } from "./slot.ts";
import type { Stock } from "./stock.ts";

const STEPS_TO_TRY = 2;

export interface Query {
  readonly stock: Stock;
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
  const slots: Slot[] = [];
  while (slots.length < WORDS_PER_ROUND) {
    const before = slots.at(-1) ?? emptyDraft(query.stock, query.arrivals);
    slots.push(new Slot(before, slots.length, query.stock, meter));
  }

  let place = 0;
  slots[place]?.rewind();
  while (place >= 0) {
    if (meter.spend(STEPS_TO_TRY)) yield;
    const slot = slots[place];
    if (!slot?.advance(query.floor)) place--;
    else if (!slot.accept(query.floor, query.early)) continue;
    else if (place < WORDS_PER_ROUND - 1) slots[++place]?.rewind();
    else {
      const work = visit(slot);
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
