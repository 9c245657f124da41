/** A place on a board, in plain words. */
import type { Place } from "@wordhand/engine";
import { counted, figure, ordinal } from "../../shared/ui/format.ts";

/** With fewer players than this, a place says all that a percentage would. */
const FEWEST_FOR_PERCENT = 20;

/** "3rd of 12". */
export function placeText({ rank, players, tied }: Place): string {
  return `${tied > 0 ? "Joint " : ""}${ordinal(rank)} of ${figure(players)}`;
}

/** It rounds down, so that only a clear leader is ahead of all. */
export function placeDetail(
  { players, tied, beaten }: Place,
  isFinal: boolean,
): string | undefined {
  if (players === 1) return isFinal ? "Yours was the only score" : "The only score so far";
  if (beaten === players - 1) return "Ahead of everyone";
  const percent = Math.floor((100 * beaten) / (players - 1));
  if (players >= FEWEST_FOR_PERCENT && percent > 0) return `Ahead of ${percent}% of players`;
  return tied > 0 ? `Level with ${counted(tied, "other")}` : undefined;
}
