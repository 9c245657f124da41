/** The form that a deal and its moves take in storage, where they may be damaged. */
import { HAND_SIZE, HANDS, HOUSE_RULE_IDS, JOKER_IDS, OFFER_SIZE } from "@wordhand/engine/run";
import * as v from "valibot";
import type { SavedGame } from "../../../shared/storage/saved-games.ts";
import { letters } from "../decks/formats.ts";

const joker = v.picklist(JOKER_IDS);

export const dealSchema = v.object({
  hands: v.pipe(
    v.array(
      v.object({
        jokers: v.pipe(v.array(joker), v.length(OFFER_SIZE)),
        cards: letters(HAND_SIZE),
        target: v.pipe(v.number(), v.safeInteger(), v.minValue(1)),
        rule: v.optional(v.picklist(HOUSE_RULE_IDS)),
      }),
    ),
    v.length(HANDS),
    v.check((hands) => new Set(hands.flatMap(({ jokers }) => jokers)).size === HANDS * OFFER_SIZE),
  ),
});

export const gameSchema = v.object({
  deal: dealSchema,
  moves: v.array(
    v.union([
      v.object({ type: v.literal("joker"), joker }),
      v.object({ type: v.literal("hand"), words: v.array(letters("1,")) }),
    ]),
  ),
});

export function isWellFormed(stored: Pick<SavedGame, "deal" | "moves">): boolean {
  return v.is(gameSchema, stored);
}
