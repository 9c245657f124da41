/** The `cabinets` table: one row a player, so that an attempt reads one and writes at most one. */

import { addDays, type Day, longestStreak, RATED_GAME } from "@wordhand/engine";
import {
  award,
  awardMilestones,
  type Cabinet,
  EMPTY_CABINET,
  type Measures,
  measureAgainstPerfect,
  mergeCabinets,
  TROPHIES,
  TROPHY_IDS,
  type TrophyId,
  type TrophyWin,
} from "@wordhand/engine/trophies";
import { firstJson } from "../../platform/sql.ts";
import type { StoredCabinet } from "../../rpc/shapes/progress.ts";
import { ALL_TIME, completedIn, dayPlays } from "./history.ts";

/** No longer streak wins anything, so no attempt looks further back. */
const LONGEST_GOAL = TROPHIES.unbroken.goal;
/** Nor do more days, so from then on an ordinary day writes nothing here. */
const MOST_DAYS = TROPHIES.centurion.goal;
const MOST_UNJUDGED = 30;

export function cabinetOf(sql: SqlStorage, player: string): StoredCabinet {
  const query = "SELECT cabinet FROM cabinets WHERE player = ?";
  return firstJson<StoredCabinet>(sql, query, player) ?? { ...EMPTY_CABINET, unjudged: [] };
}

function keep(sql: SqlStorage, player: string, { best, won, unjudged }: StoredCabinet): void {
  sql.exec(
    `INSERT INTO cabinets VALUES (?, ?)
     ON CONFLICT DO UPDATE SET cabinet = excluded.cabinet WHERE cabinet != excluded.cabinet`,
    ...[player, JSON.stringify({ best, won, unjudged: unjudged.slice(-MOST_UNJUDGED) })],
  );
}

export function wonBy({ won }: Cabinet, { day, id }: { day: Day; id: string }): TrophyId[] {
  return TROPHY_IDS.filter((trophy) => won[trophy]?.attempt === id && won[trophy].day === day);
}

/** The day after may be complete already, since a day stays open for an hour after it ends. */
function milestones(sql: SqlStorage, player: string, day: Day, { best }: Cabinet): Measures {
  const days = Math.min((best.days ?? 0) + 1, MOST_DAYS);
  if ((best.streak ?? 0) >= LONGEST_GOAL) return { days };
  const near: [Day, Day] = [addDays(day, 1 - LONGEST_GOAL), addDays(day, 1)];
  return { days, streak: longestStreak(completedIn(sql, player, RATED_GAME, near)) };
}

function goesFurther(reached: Measures, { best }: Cabinet): boolean {
  const furthest: Record<string, number> = best;
  return Object.entries(reached).some(([measure, value]) => value > (furthest[measure] ?? 0));
}

/** Gives a ranked attempt that has just been stored its trophies, and says which they are. */
export function judge(
  sql: SqlStorage,
  player: string,
  { measures, earning, newDay }: { measures: Measures; earning: TrophyWin; newDay: boolean },
): TrophyId[] {
  const { day, attempt } = earning;
  const before = cabinetOf(sql, player);
  const reached = { ...measures, ...(newDay && milestones(sql, player, day, before)) };
  const { score = 0, ofPerfect } = measures;
  if (ofPerfect !== undefined && !goesFurther(reached, before)) return [];

  const after = award(before, reached, earning);
  const outdone = before.unjudged.some((other) => other.day === day && other.score >= score);
  const unjudged =
    ofPerfect !== undefined || outdone
      ? before.unjudged
      : [...before.unjudged.filter((other) => other.day !== day), { ...earning, score }];
  keep(sql, player, { ...after, unjudged });
  return wonBy(after, { day, id: attempt });
}

/** Measures the unjudged attempts of days whose perfect scores have since been worked out. */
export function judgeLate(sql: SqlStorage, player: string, perfect: Record<Day, number>): Cabinet {
  const before = cabinetOf(sql, player);
  const after = before.unjudged.reduce<Cabinet>((cabinet, { score, ...earning }) => {
    const target = perfect[earning.day];
    return target ? award(cabinet, measureAgainstPerfect(score, target), earning) : cabinet;
  }, before);
  keep(sql, player, { ...after, unjudged: before.unjudged.filter(({ day }) => !perfect[day]) });
  return after;
}

/** Adds a merged guest's cabinet. Their attempts must be in, since milestones count both's days. */
export function adopt(sql: SqlStorage, player: string, guest: StoredCabinet): void {
  const own = cabinetOf(sql, player);
  const days = dayPlays(sql, player, RATED_GAME, ALL_TIME);
  const history = days.map(({ day, attempt, at }) => ({ day, attempt, at }));
  const unjudged = [...own.unjudged, ...guest.unjudged];
  keep(sql, player, { ...awardMilestones(mergeCabinets(own, guest), history), unjudged });
}
