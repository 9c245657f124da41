import type { WordList } from "../core/game.ts";
import { bestWithoutSwaps } from "./solver/index.ts";
import type { Deal } from "./state.ts";

/** Days are comparable if their everyday scores are in this range. */
const EVERYDAY = { least: 450, most: 600 };
/** Markets matter if they add this much to the best game without swaps. */
const MARKET_GAIN_PERCENT = 10;

/** By how many points a deal misses what a daily deal should be: 0 if it is preferred. */
export function shortfall(deal: Deal, everydayScore: number, everyday: WordList): number {
  const unswapped = bestWithoutSwaps(deal.deck, everyday);
  const least = Math.max(EVERYDAY.least, (unswapped * (100 + MARKET_GAIN_PERCENT)) / 100);
  return Math.max(0, least - everydayScore) + Math.max(0, everydayScore - EVERYDAY.most);
}
