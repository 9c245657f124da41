/** A deal as practice needs it: written in a link, and compared with a daily deal. */

import type { Deal } from "@wordhand/engine/decks";
import * as v from "valibot";
import { gameSchema } from "./formats.ts";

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
