/** A player's ranked attempts read day by day, and the `best_words` table: what stats are made of. */
import { type Day, RATED_GAME, streaksAfter } from "@wordhand/engine";
import { RATED_DAYS, ratingOf } from "@wordhand/engine/divisions";
import type { GameId } from "@wordhand/engine/games";
import type { DayPlay } from "@wordhand/engine/leagues";
import { column, firstJson } from "../../../platform/sql.ts";
import type { BestWord, Stats } from "../../../rpc/shapes/progress.ts";
import { begunIn, firstTryOf, type Heard } from "./first-tries.ts";
import * as streaks from "./streaks.ts";

const RANKED = "FROM attempts WHERE player = ? AND game = ? AND ranked";

const ALL_TIME: [Day, Day] = ["0000-01-01", "9999-12-31"];

export function lastDay(sql: SqlStorage, player: string, game: GameId): Day | null {
  return column(sql, `SELECT day ${RANKED} ORDER BY day DESC LIMIT 1`, player, game)[0] ?? null;
}

export function completedDays(sql: SqlStorage, player: string, game: GameId): Day[] {
  return column(sql, `SELECT DISTINCT day ${RANKED}`, player, game);
}

/** Whether a player has played so many days' deals, in any games. */
export function hasPlayedDays(sql: SqlStorage, player: string, days: number): boolean {
  const query = "SELECT DISTINCT day FROM attempts WHERE player = ? LIMIT ?";
  return column(sql, query, player, days).length === days;
}

/** How many days a player has completed, counting no further than `most`. */
export function countDays(sql: SqlStorage, player: string, game: GameId, most: number): number {
  const query = `SELECT count(*) FROM (SELECT DISTINCT day ${RANKED} LIMIT ?)`;
  return column<number>(sql, query, player, game, most)[0] ?? 0;
}

/**
 * Each completed day in a span, oldest first. `asOf` gives a time for each day, and leaves out what a
 * merge brought after it.
 */
export function dayPlays(
  sql: SqlStorage,
  player: string,
  game: GameId,
  [from, to]: [Day, Day],
  asOf?: (day: Day) => number,
): DayPlay[] {
  const counts = ({ day, mergedAt }: Heard): boolean => !asOf || !mergedAt || mergedAt < asOf(day);
  const begun = begunIn(sql, player, game, [from, to]).filter(counts);
  const rows = sql.exec<Heard & { score: number }>(
    `SELECT id, day, received_at AS at, score, merged_at AS mergedAt
     ${RANKED} AND day BETWEEN ? AND ? ORDER BY day, received_at, number`,
    ...[player, game, from, to],
  );
  const begunOn = Map.groupBy(begun, ({ day }) => day);
  const rankedOn = Map.groupBy(rows.toArray().filter(counts), ({ day }) => day);
  return Array.from(rankedOn, ([day, ranked]) => ({
    day,
    first: firstTryOf({ begun: begunOn.get(day) ?? [], ranked })?.attempt?.score ?? null,
    best: Math.max(...ranked.map(({ score }) => score)),
    attempts: ranked.length,
  }));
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
  const scores = plays.map(({ best }) => best);
  const ratingAfter = (count: number): number =>
    ratingOf(scores.slice(Math.max(0, count - RATED_DAYS), count).reverse());
  return {
    streak: streaks.current(sql, player, game),
    longestStreak: streaksAfter(streaks.arrivals(sql, player, game)).reduce(
      (a, b) => Math.max(a, b),
      0,
    ),
    days: plays.map(({ day, best, attempts }, index) => {
      const rating = game === RATED_GAME ? ratingAfter(index + 1) : null;
      return { day, score: best, attempts, rating };
    }),
    bestWords: bestWords(sql, player, game),
  };
}
