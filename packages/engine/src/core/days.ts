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
