import type { Histogram } from "../competition/board.ts";

/** How many of the pool have each rating, highest rating first. */
export type Ladder = Histogram;

export function poolSize(ladder: Ladder): number {
  return ladder.reduce((sum, [, players]) => sum + players, 0);
}

/** `same` includes the player. Ties stay together, in the middle of the places that they share. */
export function percentileAmong(pool: number, lower: number, same: number): number {
  return (100 * (lower + same / 2)) / pool;
}

/** The percentile of every rating on a ladder. */
export function percentiles(ladder: Ladder): Map<number, number> {
  const pool = poolSize(ladder);
  let lower = pool;
  return new Map(
    ladder.map(([rating, same]) => {
      lower -= same;
      return [rating, percentileAmong(pool, lower, same)];
    }),
  );
}
