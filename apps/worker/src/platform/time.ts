export const MINUTE_MS = 60_000;

/** A time as the API writes it. */
export function isoTime(time: number): string {
  return new Date(time).toISOString();
}
