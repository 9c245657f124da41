/** The form that a deal and its moves take in storage, where they may be damaged. */
import { DECK_SIZE, MARKET_SIZE } from "@wordhand/engine/decks";
import * as v from "valibot";
import type { SavedGame } from "../../../shared/storage/saved-games.ts";

export const letters = (count: number | string): v.GenericSchema<string> =>
  v.pipe(v.string(), v.regex(new RegExp(`^[A-Z]{${count}}$`)));

export const gameSchema = v.object({
  deal: v.object({
    deck: letters(DECK_SIZE),
    markets: v.tuple([letters(MARKET_SIZE), letters(MARKET_SIZE)]),
  }),
  moves: v.array(
    v.union([
      v.object({ type: v.literal("round"), words: v.array(letters("1,")) }),
      v.object({
        type: v.literal("market"),
        swaps: v.array(v.object({ out: letters(1), in: letters(1) })),
      }),
    ]),
  ),
});

export function isWellFormed(stored: Pick<SavedGame, "deal" | "moves">): boolean {
  return v.is(gameSchema, stored);
}
