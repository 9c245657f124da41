/** A player's ranked attempts, read day by day. */
import { type Day, RATED_GAME } from "@wordhand/engine";
import { RATED_DAYS } from "@wordhand/engine/divisions";
import type { GameId } from "@wordhand/engine/games";
import type { DayPlay } from "@wordhand/engine/leagues";
import type { TrophyWin } from "@wordhand/engine/trophies";
import { firstJson } from "../platform/sql.ts";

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

/** Each completed day in a span, oldest first, with its first attempt. */
export function dayPlays(
  sql: SqlStorage,
  player: string,
  game: GameId,
  [from, to]: [Day, Day],
): (DayPlay & TrophyWin)[] {
  const rows = sql.exec<{ day: Day; attempt: string; at: number; score: number }>(
    `SELECT day, id AS attempt, received_at AS at, score ${RANKED} AND day BETWEEN ? AND ?
     ORDER BY day, received_at, number`,
    ...[player, game, from, to],
  );
  const plays = new Map<Day, DayPlay & TrophyWin>();
  for (const { score, ...earning } of rows) {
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
