import { BANDS, bandOf, type Division, neighbour } from "./bands.ts";
import { type Ladder, percentileAmong, poolSize } from "./ladder.ts";

/** How far past a band's edge a percentile must be to count towards a move. */
export const MOVE_MARGIN = 2;
/** How many checks running must agree. */
export const CHECKS_TO_MOVE = 2;

export interface Placing {
  readonly division: Division;
  /** The checks running that have said up (positive) or down (negative). */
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

/** Where a midnight leaves a player who is in the pool. Only a new completed day makes a check. */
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
  const pool = poolSize(ladder);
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
