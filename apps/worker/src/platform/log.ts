import { withTimeout } from "./time.ts";

/**
 * A token, invite, share id or typed code, however an error came to quote one. Each begins with
 * its format version. Player ids look the same, so one that is wanted goes in a field.
 */
const SECRET = /\b1(?:[0-9A-Za-z]{15,}|[0-9A-Za-z]{3}(?:-[0-9A-Za-z]{4}){3,5})/g;

/** One structured line for something that failed. Never put a secret or a URL in `fields`. */
export function logFailure(event: string, error: unknown, fields: object = {}): void {
  const cause = error instanceof Error ? (error.cause ?? error) : error;
  const text = cause instanceof Error ? (cause.stack ?? cause.message) : String(cause);
  console.error(JSON.stringify({ event, ...fields, error: text.replace(SECRET, "[secret]") }));
}

/** The result of work that play can do without, or `undefined` and a log line if it fails. */
export async function orLogged<T>(event: string, work: () => Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    logFailure(event, error);
    return undefined;
  }
}

/** The same, but work that takes longer than `ms` counts as failed. It goes on all the same. */
export function ifQuick<T>(event: string, ms: number, work: Promise<T>): Promise<T | undefined> {
  return orLogged(event, () => withTimeout(ms, work));
}
