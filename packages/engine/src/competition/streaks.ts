/** Streaks go by when attempts arrived, so that they mean the same in every time zone. */
import type { Day } from "../core/days.ts";

/**
 * The longest wait between two ranked attempts that keeps a streak: from the start of one local day to
 * the end of the next, with a change of the clocks between. Two completed days in a row always fit in it.
 */
export const STREAK_GAP_MS = 49 * 3_600_000;

/** A ranked attempt: its day, and when the server received it. */
export interface Arrival {
  readonly day: Day;
  readonly at: number;
}

/** The streak after each of a player's ranked attempts, given in the order that they arrived. */
export function streaksAfter(arrivals: readonly Arrival[]): number[] {
  const run = new Set<Day>();
  return arrivals.map(({ day, at }, index) => {
    if (at - (arrivals[index - 1]?.at ?? at) > STREAK_GAP_MS) run.clear();
    return run.add(day).size;
  });
}
