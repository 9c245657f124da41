/** What a player's days add up to. */
import { type Grade, gradeOf, gradesOf, rungsOf } from "@wordhand/engine";
import { type GameId, RULES } from "@wordhand/engine/games";
import type { Archive, Stats } from "@wordhand/worker/api";

type Total = [name: string, value: number];

export function totalsOf(game: GameId, { days, crowns, streak, longestStreak }: Stats): Total[] {
  const { winsCrown, hands } = RULES[game];
  const totals: Total[] = [
    ["Days", days.length],
    ["Streak", streak],
    ["Longest", longestStreak],
    ["Best", Math.max(0, ...days.map(({ score }) => score))],
  ];
  if (winsCrown) totals.push(["Crowns", crowns]);
  if (hands) totals.push(["Runs won", days.filter(({ won }) => won === hands).length]);
  return totals;
}

/** How many of some days earned each grade, the highest grade first. Unranked days do not count. */
export function gradeTally(game: GameId, days: Archive["days"]): { grade: Grade; days: number }[] {
  const grades = days.flatMap(({ score, ranked, targets }) =>
    ranked && score !== null ? (gradeOf(rungsOf(RULES[game], targets), score) ?? []) : [],
  );
  return gradesOf(RULES[game])
    .toReversed()
    .map((grade) => ({ grade, days: grades.filter((one) => one === grade).length }))
    .filter((tally) => tally.days > 0);
}
