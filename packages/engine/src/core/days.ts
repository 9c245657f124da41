/** A UTC date, as `YYYY-MM-DD`. Days sort as strings. */
export type Day = string;

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

/** How many attempts a player has per game and day. */
export const ATTEMPT_LIMIT = 50;

export function dayAt(time: number): Day {
  return new Date(time).toISOString().slice(0, 10);
}

export function startOf(day: Day): number {
  return Date.parse(`${day}T00:00:00Z`);
}

export function addDays(day: Day, days: number): Day {
  return dayAt(startOf(day) + days * DAY_MS);
}

/** The launch day is No. 1. */
export function dayNumber(day: Day, launchDay: Day): number {
  return (startOf(day) - startOf(launchDay)) / DAY_MS + 1;
}

/** A day stays ranked for an hour after it ends, so that a game begun before midnight counts. */
export function closeOf(day: Day): number {
  return startOf(day) + DAY_MS + HOUR_MS;
}

export function isClosed(day: Day, now: number): boolean {
  return now >= closeOf(day);
}

/**
 * The current run of consecutive completed days. It ends only when an unplayed day closes.
 * `completed` is newest first, and is read no further than the answer needs.
 */
export function streakAt(now: number, completed: Iterable<Day>): number {
  let longest = 0;
  let run = 0;
  let expected: Day | undefined;
  for (const day of completed) {
    if (day !== expected) {
      if (isClosed(addDays(day, 1), now)) break;
      run = 0;
    }
    longest = Math.max(longest, ++run);
    expected = addDays(day, -1);
  }
  return longest;
}

/** The longest run of consecutive days in a list that is oldest first. */
export function longestStreak(completed: readonly Day[]): number {
  let longest = 0;
  let run = 0;
  let expected: number | undefined;
  for (const start of completed.map(startOf)) {
    run = start === expected ? run + 1 : 1;
    expected = start + DAY_MS;
    longest = Math.max(longest, run);
  }
  return longest;
}
