/** The forms that deals and moves take in storage and in links, where they may be damaged. */
import { DECK_SIZE, type Deal, MARKET_SIZE } from "@wordhand/engine/decks";
import * as v from "valibot";
import type { SavedGame } from "../../table/saved-games.ts";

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

export function writeDeal({ deck, markets }: Deal): string {
  return [deck, ...markets].join("-").toLowerCase();
}

export function readDeal(written: string): Deal | undefined {
  const [deck, ...markets] = written.toUpperCase().split("-");
  const deal = { deck, markets };
  return markets.length === 2 && v.is(gameSchema.entries.deal, deal) ? deal : undefined;
}

/** The deck alone, since its best first round is a spoiler whatever the markets hold. */
export function spoilerKey({ deck }: Deal): string {
  return [...deck].sort().join("");
}
