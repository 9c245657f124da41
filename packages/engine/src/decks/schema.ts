import { z } from "zod";
import { letters } from "../core/fields.ts";
import { MULTIPLIERS, type Multiplier } from "./score.ts";
import { DECK_SIZE, MARKET_SIZE } from "./state.ts";

const swap = z.object({ out: letters(1), in: letters(1) });
const round = z.object({ type: z.literal("round"), words: z.array(letters()) });
const market = z.object({ type: z.literal("market"), swaps: z.array(swap) });
// Not `z.int()`: a number too large for that is still whole, and so a time-out.
const ms = z.number().min(0, "must not be negative").refine(Number.isInteger, "must be whole");
const unknownType = { error: 'must be a move, of type "round" or "market"' };

const wordScore = z.object({
  word: z.string(),
  cards: z.int(),
  lengthBonus: z.int(),
  multipliers: z.array(z.enum(Object.keys(MULTIPLIERS) as Multiplier[])).readonly(),
  points: z.int(),
});

export const schemas = {
  deal: z
    .object({
      deck: letters(DECK_SIZE),
      markets: z.tuple(
        [letters(MARKET_SIZE), letters(MARKET_SIZE)],
        "must be a list of two markets",
      ),
    })
    .meta({ id: "DecksDeal" }),
  move: z
    .discriminatedUnion("type", [round, market.extend({ ms: ms.optional() })], unknownType)
    .meta({ id: "DecksMove" }),
  dailyMove: z
    .discriminatedUnion("type", [round, market.extend({ ms })], unknownType)
    .meta({ id: "DecksDailyMove" }),
  step: z
    .discriminatedUnion("type", [
      z.object({ type: z.literal("round"), words: z.array(wordScore).readonly(), points: z.int() }),
      z.object({
        type: z.literal("market"),
        swaps: z.array(swap.extend({ price: z.int() })).readonly(),
        points: z.int(),
      }),
    ])
    .meta({ id: "DecksStep" }),
};
