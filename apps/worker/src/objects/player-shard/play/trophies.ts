/**
 * The `cabinets` table: one row for each player. An attempt writes it only on a trophy or a new best.
 * Progress towards milestones moves every day, so it is caught up when the cabinet is opened.
 */

import { type Day, RATED_GAME } from "@wordhand/engine";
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
import { firstJson } from "../../../platform/sql.ts";
import type { StoredCabinet } from "../../../rpc/shapes/progress.ts";
import { countDays } from "./history.ts";
import { arrivals } from "./streaks.ts";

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

function daysCompleted(sql: SqlStorage, player: string, { won }: Cabinet): number {
  const { goal } = TROPHIES.centurion;
  return won.centurion ? goal : countDays(sql, player, RATED_GAME, goal);
}

function goesFurther(reached: Measures, { best }: Cabinet): boolean {
  const furthest: Record<string, number> = best;
  return Object.entries(reached).some(([measure, value]) => value > (furthest[measure] ?? 0));
}

interface Judged {
  measures: Measures;
  earning: TrophyWin;
  newDay: boolean;
  streak: number;
}

/** Gives a ranked attempt that has just been stored its trophies, and says which they are. */
export function judge(
  sql: SqlStorage,
  player: string,
  { measures, earning, newDay, streak }: Judged,
): TrophyId[] {
  const { day, attempt } = earning;
  const before = cabinetOf(sql, player);
  const milestones = newDay && { streak, days: daysCompleted(sql, player, before) };
  const after = award(before, { ...measures, ...milestones }, earning);
  const won = wonBy(after, { day, id: attempt });
  const { score = 0, ofPerfect } = measures;
  if (ofPerfect !== undefined && won.length === 0 && !goesFurther(measures, before)) return [];

  const outdone = before.unjudged.some((other) => other.day === day && other.score >= score);
  const unjudged =
    ofPerfect !== undefined || outdone
      ? before.unjudged
      : [...before.unjudged.filter((other) => other.day !== day), { ...earning, score }];
  keep(sql, player, { ...after, unjudged });
  return won;
}

/** Measures the unjudged attempts of days whose perfect scores have since been worked out. */
function judgeLate(sql: SqlStorage, player: string, perfect: Record<Day, number>): void {
  const before = cabinetOf(sql, player);
  const after = before.unjudged.reduce<Cabinet>((cabinet, { score, ...earning }) => {
    const target = perfect[earning.day];
    return target ? award(cabinet, measureAgainstPerfect(score, target), earning) : cabinet;
  }, before);
  keep(sql, player, { ...after, unjudged: before.unjudged.filter(({ day }) => !perfect[day]) });
}

function keepWithMilestones(
  sql: SqlStorage,
  player: string,
  cabinet: StoredCabinet,
): StoredCabinet {
  const after = { ...cabinet, ...awardMilestones(cabinet, arrivals(sql, player, RATED_GAME)) };
  if (after.best.days) keep(sql, player, after);
  return after;
}

/** The cabinet, with its progress up to date. */
export function open(sql: SqlStorage, player: string, perfect: Record<Day, number>): StoredCabinet {
  if (Object.keys(perfect).length > 0) judgeLate(sql, player, perfect);
  return keepWithMilestones(sql, player, cabinetOf(sql, player));
}

/** Adds a merged guest's cabinet. Their attempts must be in, since milestones count both's days. */
export function adopt(sql: SqlStorage, player: string, guest: StoredCabinet): void {
  const own = cabinetOf(sql, player);
  const unjudged = [...own.unjudged, ...guest.unjudged];
  keepWithMilestones(sql, player, { ...mergeCabinets(own, guest), unjudged });
}
