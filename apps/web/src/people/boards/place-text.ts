/** A place on a board, in plain words. */
import { counted, figure } from "../../shared/ui/format.ts";
import type { Place } from "./score-lines.ts";

/** What a board holds, as one and as many. */
const NOUNS = {
  first: ["first try", "first tries"],
  best: ["score", "players"],
} as const;

type Kind = keyof typeof NOUNS;

/** With fewer rivals than this, a count says more than a percentage does. */
const FEWEST_FOR_PERCENT = 10;

/** "Ahead of 81% of first tries". It rounds down, so that only a clear leader is ahead of all. */
export function aheadOf(beaten: number, others: number, kind: Kind): string | undefined {
  const many = NOUNS[kind][1];
  const percent = Math.floor((100 * beaten) / others);
  if (!percent) return undefined;
  if (beaten === others) return `Ahead of every other ${kind === "first" ? "first try" : "player"}`;
  return others < FEWEST_FOR_PERCENT
    ? `Ahead of ${beaten} of ${others} other ${many}`
    : `Ahead of ${percent}% of ${many}`;
}

export function placeHeadline(place: Place, kind: Kind, isFinal: boolean): string {
  const [one] = NOUNS[kind];
  if (place.players === 1) return isFinal ? `Yours was the only ${one}` : `The only ${one} so far`;
  if (place.rank === 1 && place.tied > 0) return isFinal ? "Joint winner" : "Joint first";
  return aheadOf(place.beaten, place.players - 1, kind) ?? `Your ${one} is on the board`;
}

/** "Rank 12 of 340, level with 3 others". */
export function placeDetail({ rank, players, tied }: Place): string {
  const level = tied > 0 ? `, level with ${counted(tied, "other")}` : "";
  return `Rank ${figure(rank)} of ${figure(players)}${level}`;
}
