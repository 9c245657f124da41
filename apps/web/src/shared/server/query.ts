import { type Accessor, createEffect, createMemo, createSignal } from "solid-js";
import { ApiError } from "./api.ts";
import { fetchCached, lastAnswer } from "./cache.ts";

const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 30_000;

/** How long to wait after some failures in a row. Jittered, so that clients do not return as one. */
export function pauseAfter(failures: number, error?: unknown): number {
  const backOff = Math.min(LONGEST_PAUSE_MS, FIRST_PAUSE_MS * 2 ** (failures - 1));
  return (
    Math.max(backOff, error instanceof ApiError ? error.retryAfterMs : 0) * (1 + Math.random() / 2)
  );
}

/** Calls back when the network or the player returns. Gives a function that stops it. */
export function onReturn(callback: () => void): () => void {
  const listener = (): void => {
    if (!document.hidden) callback();
  };
  const events = ["online", "visibilitychange"];
  for (const event of events) addEventListener(event, listener);
  return () => {
    for (const event of events) removeEventListener(event, listener);
  };
}

/** Coming back to a tab refreshes only what is older than this. */
const FRESH_MS = 60_000;
const POLL_GROWTH = 1.4;
const POLL_MS = {
  quick: { first: 5000, whileChanging: 15_000, whileStill: 60_000 },
  steady: { first: 20_000, whileChanging: 30_000, whileStill: 120_000 },
};

type Pace = keyof typeof POLL_MS;

/** Something fetched. `data` stays through a later failure, unless the server says that it has gone. */
export interface Query<T> {
  data: Accessor<T | undefined>;
  error: Accessor<Error | undefined>;
  reload(): void;
}

export interface QueryOptions<T> {
  /** Whether to keep asking after this answer. */
  poll?: (data: T) => boolean;
  /** How often to poll: `quick` unless it is given. */
  pace?: Pace;
  /** Reloads when this changes, keeping the data on screen meanwhile. */
  stamp?: Accessor<unknown>;
  /**
   * Shares the answer through the cache, under a key that must then name it alone. A screen that opens
   * later shows it at once, and asks again only if it is older than this or has another stamp.
   */
  freshMs?: number;
}

/**
 * Fetches whenever `key` changes and is not `undefined`, and retries by itself. Polling is most of
 * the server's bill, so it stops in a hidden tab, and slows down: most of all while nothing changes.
 */
export function createQuery<T>(
  key: Accessor<string | undefined>,
  load: (key: string) => Promise<T>,
  options: QueryOptions<T> = {},
): Query<T> {
  const [state, setState] = createSignal<{ key?: string; data?: T; error?: Error }>({});
  const [reloads, setReloads] = createSignal(0);
  const currentKey = createMemo(key);
  const stamp = createMemo(() => options.stamp?.());

  const isCached = options.freshMs !== undefined;
  const known = (asked?: string): T | undefined =>
    isCached && asked !== undefined ? lastAnswer<T>(asked) : undefined;
  const gaps = POLL_MS[options.pace ?? "quick"];

  function follow(asked: string, stamp: unknown, firstFreshMs = 0): () => void {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let turn = 0;
    let failures = 0;
    let pause = gaps.first;
    let last = "";
    let freshUntil = 0;

    const later = (ms: number): void => {
      timer = setTimeout(() => document.hidden || ask(), ms);
    };

    async function ask(freshMs = 0): Promise<void> {
      clearTimeout(timer);
      const mine = ++turn;
      freshUntil = 0;
      try {
        const data = await (isCached
          ? fetchCached(asked, () => load(asked), { freshMs, stamp })
          : load(asked));
        if (mine !== turn) return;
        const text = JSON.stringify(data);
        const same = text === last;
        if (!same || failures > 0) setState({ key: asked, data });
        [last, failures] = [text, 0];
        pause = Math.min(pause, same ? gaps.whileStill : gaps.whileChanging);
        if (options.poll?.(data)) later(pause);
        else freshUntil = Date.now() + FRESH_MS;
        pause *= POLL_GROWTH;
      } catch (cause) {
        if (mine !== turn) return;
        const error = cause instanceof Error ? cause : new Error(String(cause));
        const isGone = error instanceof ApiError && error.problem?.code === "not-found";
        setState((old) => {
          const data = old.key === asked ? old.data : known(asked);
          return { key: asked, data: isGone ? undefined : data, error };
        });
        failures++;
        if (!(error instanceof ApiError && error.isFinal)) later(pauseAfter(failures, error));
      }
    }

    void ask(firstFreshMs);
    const stopListening = onReturn(() => Date.now() < freshUntil || ask());
    return () => {
      turn++;
      clearTimeout(timer);
      stopListening();
    };
  }

  createEffect(
    () => [currentKey(), stamp(), reloads()] as const,
    ([asked, stamped, reloaded], before) => {
      if (asked === undefined) return undefined;
      const isReload = before !== undefined && before[2] !== reloaded;
      return follow(asked, stamped, isReload ? 0 : options.freshMs);
    },
  );

  const current = createMemo(() =>
    state().key === currentKey() ? state() : { data: known(currentKey()), error: undefined },
  );
  return {
    data: () => current().data,
    error: () => current().error,
    reload: () => setReloads((count) => count + 1),
  };
}
