/** Ratings, the ladder that gives each its percentile, and how a percentile moves a player. */
import { addDays, type Day } from "../core/days.ts";
import { type Histogram, playersIn } from "./board.ts";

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
  // The sum is in whole numbers, so that floating point never rounds an exact half down.
  return Math.floor((20 * total + weights) / (2 * weights)) / 10;
}

/** The earliest completed day that keeps a player in the pool on `day`. */
export function poolStart(day: Day): Day {
  return addDays(day, -POOL_DAYS);
}

export function isInPool(day: Day, completed: { days: number; latest: Day }): boolean {
  return completed.days >= PLACEMENT_DAYS && completed.latest >= poolStart(day);
}

/** How many of the pool have each rating, highest rating first. */
export type Ladder = Histogram;

/** `same` includes the player. Ties stay together, in the middle of the places that they share. */
function percentileAmong(pool: number, lower: number, same: number): number {
  return (100 * (lower + same / 2)) / pool;
}

/** The percentile of every rating on a ladder. */
export function percentiles(ladder: Ladder): Map<number, number> {
  const pool = playersIn(ladder);
  let lower = pool;
  return new Map(
    ladder.map(([rating, same]) => {
      lower -= same;
      return [rating, percentileAmong(pool, lower, same)];
    }),
  );
}

/** Lowest first. */
export const DIVISIONS = ["explorer", "challenger", "expert", "pro"] as const;
export type Division = (typeof DIVISIONS)[number];

/** Each division's name, and the percentile at which its band begins. */
export const BANDS: Record<Division, { readonly title: string; readonly from: number }> = {
  explorer: { title: "Explorer", from: 0 },
  challenger: { title: "Challenger", from: 40 },
  expert: { title: "Expert", from: 75 },
  pro: { title: "Pro", from: 95 },
};

export function bandOf(percentile: number): Division {
  return DIVISIONS.findLast((division) => percentile >= BANDS[division].from) ?? "explorer";
}

/** The division one up (1) or one down (-1), if there is one. */
export function neighbour(division: Division, step: number): Division | undefined {
  return DIVISIONS[DIVISIONS.indexOf(division) + step];
}

/** How far past a band's edge a percentile must be to count towards a move. */
export const MOVE_MARGIN = 2;
/** How many midnight checks in a row must agree before a player moves. */
export const CHECKS_TO_MOVE = 2;

export interface Placing {
  readonly division: Division;
  /** How many checks in a row have said up (positive) or down (negative). */
  readonly checks: number;
}

/** A check says up at `up` or above, and down below `down`. Null where there is nowhere to go. */
export function edgesOf(division: Division): { up: number | null; down: number | null } {
  const above = neighbour(division, 1);
  return {
    up: above ? BANDS[above].from + MOVE_MARGIN : null,
    down: neighbour(division, -1) ? BANDS[division].from - MOVE_MARGIN : null,
  };
}

function check(division: Division, percentile: number): number {
  const { up, down } = edgesOf(division);
  if (up !== null && percentile >= up) return 1;
  return down !== null && percentile < down ? -1 : 0;
}

/** Where a midnight leaves a player who is in the pool. They are checked only if they played a new day. */
export function placingAfter(
  before: Placing | null,
  percentile: number,
  hasNewDay: boolean,
): Placing {
  if (!before) return { division: bandOf(percentile), checks: 0 };
  if (!hasNewDay) return before;
  const { division } = before;
  const step = check(division, percentile);
  const checks = Math.sign(before.checks) === step ? before.checks + step : step;
  if (Math.abs(checks) < CHECKS_TO_MOVE) return { division, checks };
  return { division: neighbour(division, step) ?? division, checks: 0 };
}

/**
 * The least rating at which a player on the ladder would reach a percentile, if nobody else's
 * changed: 0 if any would, and null if the pool is too small for any to.
 */
export function ratingToReach(percentile: number, own: number, ladder: Ladder): number | null {
  const pool = playersIn(ladder);
  const reaches = (lower: number, same: number): boolean =>
    percentileAmong(pool, lower, same) >= percentile;
  if (reaches(0, 1)) return 0;
  let lower = 0;
  for (const [rating, players] of ladder.toReversed()) {
    const others = rating === own ? players - 1 : players;
    if (reaches(lower, others + 1)) return rating;
    lower += others;
    if (reaches(lower, 1)) return Math.round(rating * 10 + 1) / 10;
  }
  return null;
}
