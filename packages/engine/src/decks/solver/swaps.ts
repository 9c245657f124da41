/**
 * The fewest swaps that let one round follow another.
 *
 * Between the markets the deck must hold the earlier round's cards, and whatever the later round
 * needs that the late market lacks. Its other places are idle, and each saves one late swap if it
 * holds a card that the later round wants: one kept from the deck, which is free, or else one
 * bought early with a swap to spare. No other choice changes the count.
 */
import { take } from "../../core/letters.ts";
import { costOfSwaps } from "../market.ts";
import { DECK_SIZE, MARKET_SIZE, type MarketMove } from "../state.ts";
import { count, type Hand, IN_DECK, lowest } from "./cards.ts";

const IMPOSSIBLE = MARKET_SIZE + 1;
const COSTS = Int32Array.from({ length: MARKET_SIZE + 1 }, (_, swaps) => costOfSwaps(swaps));

/** More than any bank holds. Unlike `Infinity`, it keeps the search's sums in small integers. */
export const UNAFFORDABLE = 1_000_000;

/** The late swaps that `hand` takes after a round of `played`, given up to `early` early ones. */
function lateSwaps(played: number, hand: Hand, early: number): number {
  const held = played | hand.needed;
  const idle = DECK_SIZE - count(held);
  if (idle < 0) return IMPOSSIBLE;
  const spare = early - count(held & ~IN_DECK);
  if (spare < 0) return IMPOSSIBLE;

  const missing = hand.wanted & ~held;
  const atHand = count(missing & IN_DECK) + Math.min(spare, count(missing & ~IN_DECK));
  return hand.size - count(hand.wanted & held) - Math.min(idle, atHand);
}

/** What those swaps cost. More cards in either round never make it less. */
export function lateCost(played: number, hand: Hand, early: number): number {
  const swaps = lateSwaps(played, hand, early);
  return swaps > MARKET_SIZE ? UNAFFORDABLE : (COSTS[swaps] ?? 0);
}

/** The cards to hold between the markets, so as to take no more than `lateSwaps`. */
export function cardsToHold(played: number, hand: Hand, early: number): number {
  const late = lateSwaps(played, hand, early);
  let held = played | hand.needed;
  while (hand.size - count(hand.wanted & held) > late) held |= lowest(hand.wanted & ~held);
  return held;
}

/** The market that buys whichever of `letters` the deck lacks, and keeps the rest of them. */
export function marketFor(deck: string, letters: string): MarketMove {
  const { left, lacking } = take(deck, letters);
  const swaps = [...lacking].map((letter, i) => ({ out: left.charAt(i), in: letter }));
  return { type: "market", swaps };
}
