import { isServer } from "@solidjs/web";
import type { Version } from "@wordhand/dictionary";
import type { AnyDeal, AnyMove, GameId } from "@wordhand/engine/games";
import { type Accessor, createSignal } from "solid-js";
import * as v from "valibot";

/** Begins every key, with the format's version. A change of format takes new keys, so an old tab cannot spoil them. */
const PREFIX = "wordhand.1.";

/** A value kept in the browser and shared by its tabs; in memory alone if storage fails. */
export interface StoredSignal<T> {
  value: Accessor<T>;
  /** The value as stored this instant, which `value` shows only after the next flush. */
  latest(): T;
  /** Changes the latest value, so that a stale tab cannot undo another's work. */
  update(change: (value: T) => T): void;
}

const [saving, setSaving] = createSignal(true, { ownedWrite: true });
let hasFailed = false;

/** False from the moment that a write fails, because storage is blocked or full. */
export const isSaving: Accessor<boolean> = () => saving() && !hasFailed;

function read(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function write(key: string, text: string): boolean {
  if (isServer) return false;
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    hasFailed = true;
    setSaving(false);
    return false;
  }
}

/** Removes the values whose names match, whether or not this page has loaded the code that reads them. */
export function removeStored(matches: (name: string) => boolean): void {
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX) && matches(key.slice(PREFIX.length))) localStorage.removeItem(key);
    }
  } catch {
    // Storage is blocked, so it holds nothing.
  }
}

export function storedSignal<T>(
  name: string,
  schema: v.GenericSchema<unknown, T>,
  empty: T,
): StoredSignal<T> {
  const key = PREFIX + name;
  const parse = (text: string | null): T => {
    try {
      return text === null ? empty : v.parse(schema, JSON.parse(text));
    } catch {
      return empty;
    }
  };

  let stored = read(key);
  let parsed = { value: parse(stored) };
  const [shown, setShown] = createSignal(parsed, { ownedWrite: true });

  function latest(): T {
    const text = read(key);
    if (text !== stored) {
      stored = text;
      parsed = { value: parse(text) };
      setShown(parsed);
    }
    return parsed.value;
  }

  function update(change: (value: T) => T): void {
    const value = change(latest());
    if (value === parsed.value) return;
    parsed = { value };
    setShown(parsed);
    const text = JSON.stringify(value);
    if (write(key, text)) stored = text;
  }

  // A frozen tab, or one in the back-forward cache, misses `storage` events.
  const changes = isServer ? [] : ["storage", "pageshow", "visibilitychange"];
  for (const event of changes) addEventListener(event, latest);
  return { value: () => shown().value, latest, update };
}

/** A list in which a corrupt item is dropped and the rest are kept. */
export function storedList<T>(name: string, item: v.GenericSchema<unknown, T>): StoredSignal<T[]> {
  const keepValid = (items: unknown[]): T[] => items.filter((one): one is T => v.is(item, one));
  return storedSignal(name, v.pipe(v.array(v.unknown()), v.transform(keepValid)), []);
}

const isObject = (value: unknown): boolean => typeof value === "object" && value !== null;

/**
 * The fields that stored records share. They are loose enough to keep a record of a game or a
 * dictionary that only a newer version knows; a deal and its moves are checked by their own game.
 */
export const fields = {
  game: v.custom<GameId>((value) => typeof value === "string"),
  day: v.pipe(v.string(), v.isoDate()),
  dictionary: v.custom<Version>((value) => typeof value === "string"),
  deal: v.custom<AnyDeal>(isObject),
  moves: v.custom<readonly AnyMove[]>((value) => Array.isArray(value) && value.every(isObject)),
};
