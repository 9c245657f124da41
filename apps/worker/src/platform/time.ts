export const MINUTE_MS = 60_000;

/** A time as the API writes it. */
export function isoTime(time: number): string {
  return new Date(time).toISOString();
}

/** Stops waiting for `work` after a time. The work itself goes on. */
export async function withTimeout<T>(ms: number, work: Promise<T>): Promise<T> {
  let timer: ReturnType<typeof setTimeout> | null = null;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error(`No answer within ${ms} ms`)), ms);
  });
  try {
    return await Promise.race([work, late]);
  } finally {
    clearTimeout(timer);
  }
}

/** Makes work run once at a time: callers who arrive during a run share its result. */
export function oneAtATime<Args extends unknown[], T>(
  work: (...args: Args) => Promise<T>,
): (...args: Args) => Promise<T> {
  let running: Promise<T> | undefined;
  return (...args) => {
    running ??= work(...args).finally(() => {
      running = undefined;
    });
    return running;
  };
}

/** Runs a long search to its end, letting an object's other requests in at each of its pauses. */
export async function inSlices<T>(search: Generator<unknown, T, void>): Promise<T> {
  for (;;) {
    const next = search.next();
    if (next.done) return next.value;
    await scheduler.wait(0);
  }
}

/**
 * Whether a time is within some milliseconds of now, on either side. A plain "younger than" would
 * hold for as long as a clock had been set back.
 */
export function isWithin(ms: number, time: number): boolean {
  return Math.abs(Date.now() - time) < ms;
}
