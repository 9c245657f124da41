/** What a review says of a whole game, from the points left to find in each move. */
import { counted } from "../../shared/ui/format.ts";
import type { WordChoice } from "./solving.ts";

/** What the best game with each word list is called. */
export const BEST = { everyday: "Gold", words: "Perfect" } as const;

/** The move with most left to find, or −1 if none has any. */
export function worstOf(left: readonly number[]): number {
  return left.indexOf(Math.max(1, ...left));
}

/** The sum that leads from the moves' figures to the gap. */
export function summaryOf(left: readonly number[], list: WordChoice): string {
  const sumOf = (sign: number): number =>
    left.reduce((sum, points) => sum + Math.max(0, sign * points), 0);
  const [missed, gained] = [sumOf(1), sumOf(-1)];
  if (!missed && !gained) {
    return `No move could have been better${list === "everyday" ? " with everyday words" : ""}.`;
  }
  const toFind = `${counted(missed, "point")} left to find`;
  if (!gained) return `${toFind} on the way to ${BEST[list]}.`;
  const gap = missed - gained;
  const place = gap === 0 ? "level with" : gap > 0 ? `${gap} short of` : `${-gap} past`;
  return `${toFind}, and ${gained} gained by rarer words: ${place} ${BEST[list]}.`;
}
