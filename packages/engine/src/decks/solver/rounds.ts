import type { Meter, Work } from "../../solving.ts";
import { costOfSwaps } from "../market.ts";
import { LONGEST_WORD, SHORTEST_WORD, WORDS_PER_ROUND } from "../round.ts";
import { DECK_SIZE, MARKET_SIZE } from "../state.ts";
import { EMPTY_HAND, type Hand, withWord } from "./cards.ts";
import { mostPoints, type Stock } from "./stock.ts";
import { IMPOSSIBLE, lateSwaps } from "./swaps.ts";

const COSTS = Array.from({ length: IMPOSSIBLE + 1 }, (_, swaps) =>
  swaps > MARKET_SIZE ? 1e6 : costOfSwaps(swaps),
);

/** A way to arrive at the late market: the cards just played, and the bank. */
export interface Arrival {
  readonly played: number;
  readonly bank: number;
}

/** A round, the arrival that suits it best, and the bank after it. */
export interface Found {
  readonly words: readonly string[];
  readonly hand: Hand;
  readonly arrival: Arrival;
  readonly bank: number;
}

export interface Query {
  readonly stock: Stock;
  /** How many swaps the early market allows. They are paid for already. */
  readonly early: number;
  /** Richest first. */
  readonly arrivals: readonly Arrival[];
  /** The bank to beat. It may be raised during the search. */
  floor: number;
}

export function* rounds(query: Query, meter: Meter): Generator<Found | undefined, void, void> {
  const { stock, early, arrivals } = query;
  const richest = arrivals[0]?.bank ?? -Infinity;

  function* extend(
    words: string[],
    hand: Hand,
    points: number,
    purse: number,
    longest: number,
    from: number,
  ): Generator<Found | undefined, void, void> {
    const toCome = WORDS_PER_ROUND - words.length - 1;
    for (let length = longest; length >= SHORTEST_WORD; length--) {
      const room = DECK_SIZE - hand.size - length;
      if (room < 0) continue;
      const rest = mostPoints(stock, toCome, room, length);
      const shelf = stock.shelves[length] ?? [];
      for (let i = length === longest ? from : 0; ; i++) {
        const entry = shelf[i];
        if (!entry) break;
        const hope = points + entry.points + rest;
        if (purse + hope <= query.floor) break;
        if (meter.spend(1)) yield;
        const next = withWord(stock.pool, hand, entry.word);
        if (!next) continue;
        const least = COSTS[lateSwaps(0, next, early)] ?? 0;
        if (least > richest || richest - least + hope <= query.floor) continue;
        if (toCome > 0) {
          yield* extend(
            [...words, entry.word],
            next,
            points + entry.points,
            richest - least,
            length,
            i + 1,
          );
          continue;
        }
        let found: Found | undefined;
        let floor = query.floor;
        for (const arrival of arrivals) {
          if (arrival.bank - least + hope <= floor) break;
          meter.steps++;
          const left = arrival.bank - (COSTS[lateSwaps(arrival.played, next, early)] ?? 0);
          if (left < 0 || left + hope <= floor) continue;
          floor = left + hope;
          found = { words: [...words, entry.word], hand: next, arrival, bank: floor };
        }
        if (found) yield found;
      }
    }
  }
  yield* extend([], EMPTY_HAND, 0, richest, LONGEST_WORD, 0);
}

/** The round that leaves the most in the bank, if any beats the floor. */
export function* bestRound(query: Query, meter: Meter): Work<Found | undefined> {
  const rising = { ...query };
  let best: Found | undefined;
  for (const found of rounds(rising, meter)) {
    if (found) [best, rising.floor] = [found, found.bank];
    else yield;
  }
  return best;
}
