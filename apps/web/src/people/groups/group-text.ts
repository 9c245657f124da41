/** A group's day and week, in words. */
import type { Crowns, Group } from "@wordhand/worker/api";
import { counted, figure, ordinal } from "../../shared/ui/format.ts";

export type Row = Group["rows"][number];

/** What is worth saying of how a score was made. */
export function playText({ score, attempts, firstTry }: Row): string | undefined {
  if (attempts === 0) return undefined;
  if (score === null) return "no first try";
  return firstTry ? "first try" : counted(attempts, "attempt");
}

/** Such as "2nd this week, 61 behind", by the group's own scoring. */
export function weekText({ rank, total, lead }: Row["week"]): string | undefined {
  if (lead === null || (total === 0 && lead === 0)) return undefined;
  const place = `${ordinal(rank)} this week`;
  if (lead === 0) return `joint ${place}`;
  return `${place}, ${figure(Math.abs(lead))} ${lead > 0 ? "ahead" : "behind"}`;
}

export function crownsText({ won, goal, met }: Crowns, isThisWeek: boolean): string {
  const when = isThisWeek ? "this week" : "that week";
  if (met) return `Goal met! ${counted(won, "crown")} ${when}, between you`;
  return `${figure(won)} of ${counted(goal, "crown")} ${when}, between you`;
}
