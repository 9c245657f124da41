import { addDays, type Day } from "../core/days.ts";

/** How many of the latest completed days make a rating. */
export const RATED_DAYS = 20;
/** How many completed days it takes to be placed. */
export const PLACEMENT_DAYS = 5;
/** A player stays in the pool for this many days after their last completed one. */
export const POOL_DAYS = 30;

/** The weighted mean of one or more day scores, newest first, rounded half up to one decimal. */
export function ratingOf(scores: readonly number[]): number {
  let total = 0;
  let weights = 0;
  for (const [age, score] of scores.slice(0, RATED_DAYS).entries()) {
    total += (RATED_DAYS - age) * score;
    weights += RATED_DAYS - age;
  }
  // In whole numbers, so that an exact half is never a hair under.
  return Math.floor((20 * total + weights) / (2 * weights)) / 10;
}

/** The earliest completed day that keeps a player in the pool on `day`. */
export function poolStart(day: Day): Day {
  return addDays(day, -POOL_DAYS);
}

export function isInPool(day: Day, completed: { days: number; latest: Day }): boolean {
  return completed.days >= PLACEMENT_DAYS && completed.latest >= poolStart(day);
}
