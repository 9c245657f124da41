import { definitionsPath, type Sense, sensesIn } from "@wordhand/dictionary/definitions";
import type { Accessor } from "solid-js";
import { FOR_GOOD } from "../server/cache.ts";
import { createQuery, type Query } from "../server/query.ts";

/** A word's meanings, likeliest first. */
export function createSenses(word: Accessor<string | undefined>): Query<Sense[]> {
  async function fetchSenses(key: string): Promise<Sense[]> {
    const [asked]: [string] = JSON.parse(key);
    try {
      return sensesIn(await (await fetch(definitionsPath(asked))).json(), asked);
    } catch (cause) {
      throw new Error("The meaning could not be fetched. Check your connection.", { cause });
    }
  }
  return createQuery(() => word() && JSON.stringify([word(), "senses"]), fetchSenses, {
    freshMs: FOR_GOOD.freshMs,
  });
}
