/** A deal as practice needs it: written in a link, and compared with a daily deal. */

import type { Deal } from "@wordhand/engine/cardwords";
import { isWellFormed } from "./formats.ts";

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
