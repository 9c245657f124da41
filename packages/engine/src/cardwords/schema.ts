import { z } from "zod";
import { letters } from "../core/fields.ts";
import { RANKS, SUITS } from "./cards.ts";
import { MULTIPLIERS, type Multiplier } from "./score.ts";
import { EXTRAS, SET_SIZE, SETS } from "./state.ts";

const eitherCase = (signs: string): string => `[${signs}${signs.replace(/\d/g, "").toLowerCase()}]`;

const card = z
  .string()
  .trim()
  .regex(
    new RegExp(`^${eitherCase(RANKS)}${eitherCase(SUITS)}$`),
    `must be a card: a rank of ${RANKS} and then a suit of ${SUITS}`,
  )
  .toUpperCase();

const cards = z.array(card).readonly();
const hand = (size: number): typeof cards =>
  z.array(card).length(size, `must be a list of ${size} cards`).readonly();

const deal = z
  .object({
    extras: hand(EXTRAS),
    sets: z.array(hand(SET_SIZE)).length(SETS, `must be a list of ${SETS} sets`).readonly(),
  })
  .superRefine(({ extras, sets }, context) => {
    const twice = [extras, ...sets].flat().find((each, at, all) => all.indexOf(each) < at);
    if (twice) context.addIssue(`must be 52 different cards, but has ${twice} twice`);
  })
  .meta({ id: "CardwordsDeal" });

const move = z
  .discriminatedUnion(
    "type",
    [
      z.object({ type: z.literal("word"), word: letters(), cards }),
      z.object({ type: z.literal("pass") }),
    ],
    { error: 'must be a move, of type "word" or "pass"' },
  )
  .meta({ id: "CardwordsMove" });

const scored = { bonus: z.int(), points: z.int() };

const step = z
  .discriminatedUnion("type", [
    z.object({
      type: z.literal("word"),
      word: z.string(),
      cards,
      extras: cards,
      base: z.int(),
      multipliers: z.array(z.enum(Object.keys(MULTIPLIERS) as Multiplier[])).readonly(),
      ...scored,
    }),
    z.object({ type: z.literal("pass"), ...scored }),
  ])
  .meta({ id: "CardwordsStep" });

/** Nothing is timed, so a daily move is like any other. */
export const schemas = { deal, move, dailyMove: move, step };
