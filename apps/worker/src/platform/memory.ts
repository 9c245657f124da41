import type { Env } from "../env.ts";
import { isWithin } from "./time.ts";

/**
 * A small cache in this isolate's memory, apart for each set of bindings. It holds resolved values
 * only, since a promise shared between requests hangs when the first of them ends.
 */
export class Memory<T> {
  readonly #capacity: number;
  readonly #byEnv = new WeakMap<Env, Map<string, { value: T; at: number; life: number }>>();

  constructor(capacity: number) {
    this.#capacity = capacity;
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
