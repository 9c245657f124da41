import { type Day, writtenDay } from "@wordhand/engine";
import { addWeeks, type Scoring, sundayOf, type Week, weekOf } from "@wordhand/engine/leagues";
import type { LeagueTable } from "@wordhand/worker/api";
import { dayName } from "../../shared/ui/format.ts";

export function weekName(week: Week, today: Day): string {
  if (week === weekOf(today)) return "This week";
  if (week === addWeeks(weekOf(today), -1)) return "Last week";
  return `${dayName(week).slice(4)} to ${writtenDay(sundayOf(week))}`;
}

export function scoringText({ attempt, days }: Scoring): string {
  return `Each day's ${attempt} attempt counts, ${days === 7 ? "Monday to Sunday" : "on the best five days of seven"}.`;
}

/** A table as lines for a group chat. */
export function chatText(
  title: string,
  rows: readonly (Pick<LeagueTable["rows"][number], "rank" | "player"> & { score: number })[],
): string {
  // The marks keep a right-to-left name from changing places with its score.
  const lines = rows.map(
    ({ rank, player, score }) => `${rank}. \u2068${player.name}\u2069 ${score}`,
  );
  return [`Wordhand: ${title}`, ...lines].join("\n");
}
