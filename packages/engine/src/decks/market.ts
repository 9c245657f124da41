import type { Refusal } from "../core/game.ts";
import { listLetters, take } from "../core/letters.ts";
import { type MarketMove, marketOf, type State } from "./state.ts";

export const MARKET_MS = 120_000;

/** What the first swap in a market costs, the second, and so on. */
export const SWAP_PRICES = [0, 2, 4, 6, 9, 12, 15, 19, 23, 27, 32, 37] as const;

export function costOfSwaps(count: number): number {
  return SWAP_PRICES.slice(0, count).reduce<number>((sum, price) => sum + price, 0);
}

export function playMarket(state: State, move: MarketMove): State | Refusal {
  if (move.ms !== undefined && move.ms > MARKET_MS) {
    const detail = `A market lasts ${MARKET_MS} ms, but this one took ${move.ms}.`;
    return { code: "market-timeout", detail };
  }

  // Swaps happen at once, so a card cannot be bought and then swapped out in the same market.
  const bought = move.swaps.map((swap) => swap.in).join("");
  const kept = take(state.deck, move.swaps.map((swap) => swap.out).join(""));
  if (kept.lacking) {
    const detail = `The deck is short of ${listLetters(kept.lacking)} to swap out.`;
    return { code: "cards-unavailable", detail };
  }
  const { lacking } = take(marketOf(state), bought);
  if (lacking) {
    return { code: "cards-unavailable", detail: `The market is short of ${listLetters(lacking)}.` };
  }

  const cost = costOfSwaps(move.swaps.length);
  if (cost > state.score) {
    const detail = `${move.swaps.length} swaps cost ${cost}, and the bank holds ${state.score}.`;
    return { code: "cannot-afford", detail };
  }

  const swaps = move.swaps.map((swap, index) => ({
    out: swap.out,
    in: swap.in,
    price: SWAP_PRICES[index] ?? 0,
  }));
  return {
    deal: state.deal,
    deck: kept.left + bought,
    score: state.score - cost,
    // Not `-cost`, which makes a free market -0.
    steps: [...state.steps, { type: "market", swaps, points: 0 - cost }],
  };
}
