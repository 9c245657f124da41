/** The form that a deal and its moves take in storage, where they may be damaged. */
import { type Deal, EXTRAS, PACK, SET_SIZE, SETS } from "@wordhand/engine/cardwords";
import * as v from "valibot";
import type { SavedGame } from "../../../shared/storage/saved-games.ts";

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
