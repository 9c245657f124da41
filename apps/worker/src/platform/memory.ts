import type { Env } from "../env.ts";
import { isWithin } from "./time.ts";

type Entry<T> = { value: T; at: number; life: number };

const everyCache: WeakMap<Env, unknown>[] = [];

/** Empties every cache, for when a restore has replaced what they hold copies of. */
export function forgetAll(env: Env): void {
  for (const cache of everyCache) cache.delete(env);
}

/**
 * A small cache in this isolate's memory, apart for each set of bindings. It holds resolved values
 * only, since a promise shared between requests hangs when the first of them ends.
 */
export class Memory<T> {
  readonly #capacity: number;
  readonly #byEnv = new WeakMap<Env, Map<string, Entry<T>>>();

  constructor(capacity: number) {
    this.#capacity = capacity;
    everyCache.push(this.#byEnv);
  }

  get(env: Env, key: string): T | undefined {
    const entry = this.#byEnv.get(env)?.get(key);
    return entry && isWithin(entry.life, entry.at) ? entry.value : undefined;
  }

  set(env: Env, key: string, value: T, until = Number.POSITIVE_INFINITY): T {
    const entries = this.#byEnv.get(env) ?? new Map();
    this.#byEnv.set(env, entries);
    entries.delete(key);
    entries.set(key, { value, at: Date.now(), life: until - Date.now() });
    if (entries.size > this.#capacity) entries.delete(entries.keys().next().value);
    return value;
  }
}
