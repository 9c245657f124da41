/**
 * The `streak` column of `attempts`. Each ranked attempt is stored with the streak that it made, so
 * finding a streak reads a few days of rows, however long it is.
 */

import { addDays, type Day, dayAt, STREAK_GAP_MS, streaksAfter } from "@wordhand/engine";
import type { GameId } from "@wordhand/engine/games";
import type { TrophyWin } from "@wordhand/engine/trophies";

const RANKED = "player = ? AND game = ? AND ranked";
const RECENT = `${RANKED} AND day BETWEEN ? AND ? AND received_at >= ?`;

/** Any later day was played while the clock was fast. */
function lastDay(now: number): Day {
  return addDays(dayAt(now), 1);
}

/** Picks out the attempts whose streak could still be continued, which all belong to the same one. */
function recent(player: string, game: GameId, now: number): SqlStorageValue[] {
  const since = now - STREAK_GAP_MS;
  return [player, game, addDays(dayAt(since), -1), lastDay(now), since];
}

/** Every ranked attempt, in the order that they arrived. */
export function arrivals(sql: SqlStorage, player: string, game: GameId): TrophyWin[] {
  const query = `SELECT day, id AS attempt, received_at AS at FROM attempts
    WHERE ${RANKED} AND day <= ? ORDER BY received_at, number`;
  return sql
    .exec<{ day: Day; attempt: string; at: number }>(query, player, game, lastDay(Date.now()))
    .toArray();
}

/** Works a streak out from the whole history, for attempts that were merged in or stored without one. */
export function recount(sql: SqlStorage, player: string, game: GameId): number {
  const streak = streaksAfter(arrivals(sql, player, game)).at(-1) ?? 0;
  sql.exec(
    `UPDATE attempts SET streak = ? WHERE ${RECENT}`,
    streak,
    ...recent(player, game, Date.now()),
  );
  return streak;
}

/** The streak that a player could still continue. */
export function current(sql: SqlStorage, player: string, game: GameId): number {
  const { attempts, streak } = sql
    .exec<{ attempts: number; streak: number | null }>(
      `SELECT count(*) AS attempts, max(streak) AS streak FROM attempts WHERE ${RECENT}`,
      ...recent(player, game, Date.now()),
    )
    .one();
  return attempts === 0 ? 0 : (streak ?? recount(sql, player, game));
}
