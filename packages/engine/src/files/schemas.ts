import { z } from "zod";
import { schemas as cardwords } from "../cardwords/schema.ts";
import { schemas as decks } from "../decks/schema.ts";
import type { AnyDeal, AnyMove, AnyState, GameId } from "../games/index.ts";

/** The JSON shapes of one game. Reading through them also normalises case and spaces. */
interface GameSchemas {
  deal: z.ZodType<AnyDeal>;
  move: z.ZodType<AnyMove>;
  /** A move in an attempt on a daily deal, where nothing is untimed. */
  dailyMove: z.ZodType<AnyMove>;
  step: z.ZodType<AnyState["steps"][number]>;
}

export const SCHEMAS: Record<GameId, GameSchemas> = { decks, cardwords };

/** One of the shapes, from whichever game. */
export function ofAnyGame<Name extends keyof GameSchemas>(
  name: Name,
): z.ZodUnion<GameSchemas[Name][]> {
  return z.union(Object.values(SCHEMAS).map((schemas) => schemas[name]));
}
