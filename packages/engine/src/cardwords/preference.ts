import { MEDALS, WINNING_SCORE } from "./medals.ts";
import type { Deal } from "./state.ts";

/** From this everyday score up, every medal asks for more than a bare win. */
const LEAST_EVERYDAY =
  Math.floor((100 * WINNING_SCORE) / Math.min(...MEDALS.map(({ percent }) => percent))) + 1;

/** By how many points a deal misses what a daily deal should be: 0 if it is preferred. */
export function shortfall(_: Deal, everydayScore: number): number {
  return Math.max(0, LEAST_EVERYDAY - everydayScore);
}
