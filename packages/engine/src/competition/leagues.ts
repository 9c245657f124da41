/** Weeks, and how a league scores one. */
import { addDays, type Day, dayNumber, isClosed, startOf } from "../core/days.ts";
import { mergeHistograms, rankOf } from "./board.ts";

export const MOST_FRIENDS = 200;
export const MOST_MEMBERS = 100;
/** How many mini-leagues a player may be in. */
export const MOST_LEAGUES = 20;

/** A week is named by its Monday. */
export type Week = Day;

export function weekOf(day: Day): Week {
  return addDays(day, -((new Date(startOf(day)).getUTCDay() + 6) % 7));
}

export function addWeeks(week: Week, weeks: number): Week {
  return addDays(week, 7 * weeks);
}

export function daysOfWeek(week: Week): Day[] {
  return Array.from({ length: 7 }, (_, index) => addDays(week, index));
}

export function sundayOf(week: Week): Day {
  return addDays(week, 6);
}

export function isWeekClosed(week: Week, now: number): boolean {
  return isClosed(sundayOf(week), now);
}

/** Which of a day's attempts counts, and how many of a week's best days. */
export interface Scoring {
  readonly attempt: "best" | "first";
  readonly days: 5 | 7;
}

/** The League's scoring, and a mini-league's until its owner chooses another. */
export const STANDARD_SCORING: Scoring = { attempt: "best", days: 7 };

/** A player's ranked attempts on one day: the best score, the first try's, and how many there were. */
export interface DayPlay {
  readonly day: Day;
  readonly best: number;
  /** Null if the first try was given up. */
  readonly first: number | null;
  readonly attempts: number;
  /** Whether any of them won the crown. */
  readonly crown?: true;
  /** The hands won by the best attempt and by the first try, in a game that is graded by them. */
  readonly won?: { readonly best: number; readonly first: number };
}

export interface WeekScore {
  /** Monday to Sunday; null for a day with no score. */
  days: ({ score: number; attempts: number; counted: boolean; crown?: true } | null)[];
  total: number;
}

/** The days of one week that count. Of those with equal scores, the first given does. */
function bestDays(played: readonly DayPlay[], { attempt, days }: Scoring): DayPlay[] {
  return played
    .filter((play) => play[attempt] !== null)
    .sort((a, b) => (b[attempt] ?? 0) - (a[attempt] ?? 0))
    .slice(0, days);
}

/** What one week's plays add up to. */
export function totalOf(played: readonly DayPlay[], scoring: Scoring): number {
  return bestDays(played, scoring).reduce((sum, play) => sum + (play[scoring.attempt] ?? 0), 0);
}

/** Of days with equal scores, the earlier counts. Play outside the week is ignored. */
export function scoreWeek(week: Week, played: readonly DayPlay[], scoring: Scoring): WeekScore {
  const byNumber = new Map(played.map((play) => [dayNumber(play.day, week), play]));
  const plays = Array.from({ length: 7 }, (_, index) => byNumber.get(index + 1));
  const inWeek = plays.filter((play) => play !== undefined);
  const counted = bestDays(inWeek, scoring);
  const days = plays.map((play) => {
    const score = play?.[scoring.attempt] ?? null;
    if (!play || score === null) return null;
    const { attempts, crown } = play;
    return { score, attempts, ...(crown && { crown }), counted: counted.includes(play) };
  });
  return { days, total: totalOf(counted, scoring) };
}

/** Rows with their ranks, highest total first. Ties share a rank and keep their order. */
export function rankByTotal<Row extends { total: number }>(
  rows: readonly Row[],
): (Row & { rank: number })[] {
  const histogram = mergeHistograms([rows.map(({ total }) => [total, 1])]);
  return rows
    .toSorted((a, b) => b.total - a.total)
    .map((row) => ({ ...row, rank: rankOf(row.total, histogram) }));
}

/** Everyone with the highest total. A week that nobody scored in has no winner. */
export function winnersOf<Row extends WeekScore>(rows: readonly Row[]): Row[] {
  const highest = Math.max(...rows.map((row) => row.total));
  return rows.filter((row) => row.total > 0 && row.total === highest);
}

const CROWNS_A_MEMBER = 3;

/** A mini-league's crowns for a week, from each member's play in it. */
export function countCrowns(members: readonly { played: readonly DayPlay[] }[]): {
  won: number;
  goal: number;
} {
  const won = members.flatMap(({ played }) => played.filter(({ crown }) => crown)).length;
  return { won, goal: CROWNS_A_MEMBER * members.length };
}

export function isGoalReached(members: readonly { played: readonly DayPlay[] }[]): boolean {
  const { won, goal } = countCrowns(members);
  return won > 0 && won >= goal;
}

/** One player's record against another, by best score on each day that both completed. */
export function headToHead(
  own: readonly DayPlay[],
  theirs: readonly DayPlay[],
): { won: number; lost: number; drawn: number } {
  const scores = new Map(theirs.map(({ day, best }) => [day, best]));
  const leads = own.flatMap(({ day, best }) => {
    const other = scores.get(day);
    return other === undefined ? [] : Math.sign(best - other);
  });
  const count = (sign: number): number => leads.filter((lead) => lead === sign).length;
  return { won: count(1), lost: count(-1), drawn: count(0) };
}
