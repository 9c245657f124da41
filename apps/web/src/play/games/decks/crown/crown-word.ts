import type { Version } from "@wordhand/dictionary";
import { crownWordOf } from "@wordhand/engine/decks";
import type { Accessor } from "solid-js";
import { FOR_GOOD } from "../../../../shared/server/cache.ts";
import { createQuery, type Query } from "../../../../shared/server/query.ts";
import { fetchList } from "../../../../shared/words/lists.ts";

export const MEANING_UNAVAILABLE = "The meaning needs a connection. Try the next clue.";

export interface OpeningDeck {
  deck: string;
  dictionary: Version;
}

/**
 * A deck's Crown word, or `null` if it has none. No server sends it: it is worked out here, from two
 * word lists that are fetched only once `opening` is given.
 */
export function createCrownWord(opening: Accessor<OpeningDeck | undefined>): Query<string | null> {
  async function find(key: string): Promise<string | null> {
    const [{ deck, dictionary }]: [OpeningDeck] = JSON.parse(key);
    const [crownList, everyday] = await Promise.all([
      fetchList(dictionary, "crown"),
      fetchList(dictionary, "everyday"),
    ]);
    return crownWordOf(deck, crownList, everyday) ?? null;
  }
  return createQuery(() => opening() && JSON.stringify([opening(), "crown"]), find, {
    freshMs: FOR_GOOD.freshMs,
  });
}
