/** The forms that deals and moves take in storage and in links, where they may be damaged. */
import { type Deal, EXTRAS, PACK, SET_SIZE, SETS } from "@wordhand/engine/cardwords";
import * as v from "valibot";
import type { SavedGame } from "../../table/saved-games.ts";

export const card = v.picklist(PACK);
const cards = v.array(card);

function isWholePack({ extras, sets }: Deal): boolean {
  return (
    extras.length === EXTRAS &&
    sets.length === SETS &&
    sets.every((set) => set.length === SET_SIZE) &&
    new Set([extras, ...sets].flat()).size === PACK.length
  );
}

export const gameSchema = v.object({
  deal: v.object({ extras: cards, sets: v.array(cards) }),
  moves: v.array(
    v.union([
      v.object({ type: v.literal("word"), word: v.string(), cards }),
      v.object({ type: v.literal("pass") }),
    ]),
  ),
});

export function isWellFormed(stored: Pick<SavedGame, "deal" | "moves">): boolean {
  return v.is(gameSchema, stored) && isWholePack(stored.deal);
}

export function writeDeal({ extras, sets }: Deal): string {
  return [extras, ...sets]
    .map((hand) => hand.join(""))
    .join("-")
    .toLowerCase();
}

export function readDeal(written: string): Deal | undefined {
  const [extras = [], ...sets] = written
    .toUpperCase()
    .split("-")
    .map((hand) => hand.match(/..?/g) ?? []);
  const deal = { extras, sets };
  return isWellFormed({ deal, moves: [] }) ? deal : undefined;
}

/** Each set's ranks, since they alone decide its words. */
export function spoilerKey({ sets }: Deal): string {
  return sets
    .map((set) =>
      set
        .map(([rank]) => rank)
        .sort()
        .join(""),
    )
    .sort()
    .join();
}
