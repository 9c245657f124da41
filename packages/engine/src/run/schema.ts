import { z } from "zod";
import { letters } from "../core/fields.ts";
import { HOUSE_RULE_IDS } from "./house-rules.ts";
import { HAND_SIZE, JOKER_IDS } from "./jokers.ts";
import { HANDS, OFFER_SIZE } from "./state.ts";

/** One of some lower-case ids, in either case and perhaps with spaces around it. */
function named<const Id extends string>(ids: readonly Id[], what: string): z.ZodType<Id> {
  const known = z.enum(ids, `must be ${what}: one of ${ids.join(", ")}`);
  return z.string().trim().toLowerCase().pipe(known);
}

const joker = named(JOKER_IDS, "a joker");

const hand = z.object({
  jokers: z.array(joker).length(OFFER_SIZE, `must be a list of ${OFFER_SIZE} jokers`),
  cards: letters(HAND_SIZE),
  target: z.int("must be a whole number").min(1, "must be above 0"),
  // Many programs write null for a value that they do not have.
  rule: z
    .preprocess((rule) => rule ?? undefined, named(HOUSE_RULE_IDS, "a house rule").optional())
    .optional(),
});

const hands = z
  .array(hand)
  .length(HANDS, `must be a list of ${HANDS} hands`)
  .refine((all) => {
    const offered = all.flatMap(({ jokers }) => jokers);
    return new Set(offered).size === offered.length;
  }, "must not offer a joker twice");

const move = z
  .discriminatedUnion(
    "type",
    [
      z.object({ type: z.literal("joker"), joker }),
      z.object({ type: z.literal("hand"), words: z.array(letters()) }),
    ],
    { error: 'must be a move, of type "joker" or "hand"' },
  )
  .meta({ id: "RunMove" });

const wordScore = z.object({
  word: z.string(),
  cards: z.int(),
  effects: z.array(z.object({ joker: z.enum(JOKER_IDS), amount: z.int() })).readonly(),
  points: z.int(),
});

export const schemas = {
  deal: z.object({ hands }).meta({ id: "RunDeal" }),
  move,
  dailyMove: move,
  step: z
    .discriminatedUnion("type", [
      z.object({ type: z.literal("joker"), joker: z.enum(JOKER_IDS), points: z.int() }),
      z.object({
        type: z.literal("hand"),
        words: z.array(wordScore).readonly(),
        target: z.int(),
        points: z.int(),
      }),
    ])
    .meta({ id: "RunStep" }),
};
