/** One structured line for something that failed. Never pass a token, or a URL that holds one. */
export function logFailure(event: string, error: unknown, fields: object = {}): void {
  const cause = error instanceof Error ? (error.cause ?? error) : error;
  const text = cause instanceof Error ? (cause.stack ?? cause.message) : String(cause);
  console.error(JSON.stringify({ event, ...fields, error: text }));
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
