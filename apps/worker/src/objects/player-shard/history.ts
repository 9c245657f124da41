/** A player's ranked attempts read day by day, and the `best_words` table: what stats are made of. */
import { type Day, longestStreak, RATED_GAME, streakAt } from "@wordhand/engine";
import { RATED_DAYS, ratingOf } from "@wordhand/engine/divisions";
import type { GameId } from "@wordhand/engine/games";
import type { DayPlay } from "@wordhand/engine/leagues";
import type { TrophyWin } from "@wordhand/engine/trophies";
import { firstJson } from "../../platform/sql.ts";
import type { BestWord, Stats } from "../../rpc/shapes/progress.ts";

const RANKED = "FROM attempts WHERE player = ? AND game = ? AND ranked";

export const ALL_TIME: [Day, Day] = ["0000-01-01", "9999-12-31"];

/** Newest first, and read no further than the caller goes. */
export function* completedDays(sql: SqlStorage, player: string, game: GameId): Generator<Day> {
  const query = `SELECT DISTINCT day ${RANKED} ORDER BY day DESC`;
  for (const row of sql.exec<{ day: Day }>(query, player, game)) yield row.day;
}

/** The completed days in a span, oldest first, in one cell since each row handed over takes time. */
export function completedIn(
  sql: SqlStorage,
  player: string,
  game: GameId,
  span: [Day, Day],
): Day[] {
  const query = `SELECT json_group_array(DISTINCT day) ${RANKED} AND day BETWEEN ? AND ?`;
  return firstJson<Day[]>(sql, query, player, game, ...span)?.sort() ?? [];
}

/**
 * Each completed day in a span, oldest first, with its first attempt. `asOf` gives a time for each day,
 * and leaves out the attempts that a merge brought after it.
 */
export function dayPlays(
  sql: SqlStorage,
  player: string,
  game: GameId,
  [from, to]: [Day, Day],
  asOf?: (day: Day) => number,
): (DayPlay & TrophyWin)[] {
  const rows = sql.exec<{
    day: Day;
    attempt: string;
    at: number;
    score: number;
    mergedAt: number | null;
  }>(
    `SELECT day, id AS attempt, received_at AS at, score, merged_at AS mergedAt
     ${RANKED} AND day BETWEEN ? AND ? ORDER BY day, received_at, number`,
    ...[player, game, from, to],
  );
  const plays = new Map<Day, DayPlay & TrophyWin>();
  for (const { score, mergedAt, ...earning } of rows) {
    if (asOf && mergedAt && mergedAt >= asOf(earning.day)) continue;
    const play = plays.get(earning.day) ?? { ...earning, first: score, best: score, attempts: 0 };
    plays.set(play.day, { ...play, best: Math.max(play.best, score), attempts: play.attempts + 1 });
  }
  return [...plays.values()];
}

/** The days that make a rating, newest first, from the attempts that the player had by a time. */
export function ratedDays(
  sql: SqlStorage,
  player: string,
  before: number,
): { day: Day; score: number }[] {
  const query = `SELECT day, max(score) AS score ${RANKED} AND coalesce(merged_at, received_at) < ?
    GROUP BY day ORDER BY day DESC LIMIT ?`;
  return sql
    .exec<{ day: Day; score: number }>(query, player, RATED_GAME, before, RATED_DAYS)
    .toArray();
}

const WORDS_KEPT = 10;

export function bestWords(sql: SqlStorage, player: string, game: GameId): BestWord[] {
  const query = "SELECT words FROM best_words WHERE player = ? AND game = ?";
  return firstJson<BestWord[]>(sql, query, player, game) ?? [];
}

/** A word is kept once, with the first day on which it scored its most. */
export function keepWords(sql: SqlStorage, player: string, game: GameId, more: BestWord[]): void {
  const before = bestWords(sql, player, game);
  const words = [...before, ...more]
    .sort((a, b) => b.points - a.points || Number(a.day > b.day) - Number(a.day < b.day))
    .filter(({ word }, index, all) => all.findIndex((other) => other.word === word) === index)
    .slice(0, WORDS_KEPT);
  if (words.every((word, index) => word === before[index])) return;
  sql.exec(
    "INSERT INTO best_words VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET words = excluded.words",
    ...[player, game, JSON.stringify(words)],
  );
}

export function statsOf(sql: SqlStorage, player: string, game: GameId): Stats {
  const plays = dayPlays(sql, player, game, ALL_TIME);
  const days = plays.map(({ day }) => day);
  const scores = plays.map(({ best }) => best);
  const ratingAfter = (count: number): number =>
    ratingOf(scores.slice(Math.max(0, count - RATED_DAYS), count).reverse());
  return {
    streak: streakAt(Date.now(), days.toReversed()),
    longestStreak: longestStreak(days),
    days: plays.map(({ day, best, attempts }, index) => {
      const rating = game === RATED_GAME ? ratingAfter(index + 1) : null;
      return { day, score: best, attempts, rating };
    }),
    bestWords: bestWords(sql, player, game),
  };
}
