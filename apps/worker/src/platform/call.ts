import { Problem } from "../http/problem.ts";

const TRIES = 3;
const FIRST_PAUSE_MS = 50;

function mayRetry(error: unknown): boolean {
  const flags: { retryable?: boolean; overloaded?: boolean } = Object(error);
  return flags.retryable === true && !flags.overloaded;
}

/** An object's methods as a caller has them. The runtime's own stub type turns tuples into lists. */
export type Remote<Target> = {
  [Name in keyof Target]: Target[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

export interface Address<Target extends Rpc.DurableObjectBranded> {
  namespace: DurableObjectNamespace<Target>;
  name: string;
  /** Where the object is made, if this is its first call. */
  locationHint?: DurableObjectLocationHint;
}

/** Calls a Durable Object, or refuses with `unavailable`. The call must be safe to repeat. */
export async function call<Target extends Rpc.DurableObjectBranded, T>(
  { namespace, name, locationHint }: Address<Target>,
  request: (object: Remote<Target>) => Promise<T>,
): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      // A stub that has thrown is spent, so each try gets its own.
      return await request(namespace.getByName(name, { locationHint }) as Remote<Target>);
    } catch (cause) {
      if (tries === TRIES || !mayRetry(cause)) {
        const detail = "The server cannot be reached just now. Try again in a moment.";
        throw new Problem("unavailable", detail, { cause });
      }
      await scheduler.wait(FIRST_PAUSE_MS * 2 ** tries * Math.random());
    }
  }
}

/** Stops waiting for `work` after a time. The work itself goes on. */
export async function within<T>(ms: number, work: Promise<T>): Promise<T> {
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
