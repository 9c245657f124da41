/**
 * The `attempts`, `move_logs` and `shares` tables. Logs are apart so that old ones can be moved
 * elsewhere. A share link's id is also on its attempt's row.
 */

import type { Day } from "@wordhand/engine";
import type { GameId } from "@wordhand/engine/games";
import type { Scoring } from "@wordhand/engine/leagues";
import { first } from "../../platform/sql.ts";
import type { AttemptRow, AttemptWithPlayer, StoredAttempt } from "../../rpc/shapes/attempts.ts";
import type { GameDay } from "../../rpc/shapes/days.ts";
import type { ArchiveDay } from "../../rpc/shapes/progress.ts";
import * as players from "./players.ts";

type AttemptKey = { player: string; game: GameId; day: Day; id: string };

const PAGE_DAYS = 50;
const WITH_LOGS = "attempts JOIN move_logs USING (player, game, day, id)";
const OF_DAY = "player = ? AND game = ? AND day = ?";

const ARRIVAL = "received_at, number";

type Summary = { used: number; best: number | null; known: number | null };

/** How many attempts a player has on a day, their best ranked score, and whether one has this id. */
export function summary(sql: SqlStorage, { player, game, day, id }: AttemptKey): Summary {
  const query = `SELECT count(*) AS used, max(score) FILTER (WHERE ranked) AS best,
    max(id = ?) AS known FROM attempts WHERE ${OF_DAY}`;
  return sql.exec<Summary>(query, id, player, game, day).one();
}

export function insert(
  sql: SqlStorage,
  player: string,
  row: AttemptRow,
  { number, mergedAt }: { number: number; mergedAt: number | null },
): void {
  const key = [player, row.game, row.day, row.id];
  sql.exec(
    `INSERT INTO attempts (player, game, day, id, number, score, ranked, received_at, merged_at, share)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    ...[...key, number, row.score, row.ranked, row.receivedAt, mergedAt, row.share],
  );
  sql.exec("INSERT INTO move_logs VALUES (?, ?, ?, ?, ?)", ...key, row.log);
}

export function find(
  sql: SqlStorage,
  { player, game, day, id }: AttemptKey,
): StoredAttempt | undefined {
  const query = `SELECT id, score, ranked, log FROM ${WITH_LOGS} WHERE ${OF_DAY} AND id = ?`;
  return first<StoredAttempt>(sql, query, player, game, day, id);
}

/** In the order that they arrived. */
export function list(sql: SqlStorage, player: string, { game, day }: GameDay): StoredAttempt[] {
  const query = `SELECT id, score, ranked, log FROM ${WITH_LOGS} WHERE ${OF_DAY} ORDER BY ${ARRIVAL}`;
  return sql.exec<StoredAttempt>(query, player, game, day).toArray();
}

/** The next few days of a player's attempts, whole and in order. An empty page is the last. */
export function page(sql: SqlStorage, player: string, after?: GameDay): AttemptRow[] {
  const days = sql.exec<{ game: GameId; day: Day }>(
    `SELECT DISTINCT game, day FROM attempts WHERE player = ? AND (game, day) > (?, ?)
     ORDER BY game, day LIMIT ?`,
    ...[player, after?.game ?? "", after?.day ?? "", PAGE_DAYS],
  );
  const query = `SELECT game, day, id, score, ranked, log, received_at AS receivedAt, share
    FROM ${WITH_LOGS} WHERE ${OF_DAY} ORDER BY ${ARRIVAL}`;
  return days
    .toArray()
    .flatMap(({ game, day }) => [...sql.exec<AttemptRow>(query, player, game, day)]);
}

/** The logs of some days on which a player played, and the first such day that is left over. */
export function logsFrom(
  sql: SqlStorage,
  player: string,
  { game, day }: GameDay,
  days: number,
): { logs: { day: Day; log: string }[]; next?: Day } {
  const from = "FROM move_logs WHERE player = ? AND game = ? AND day >= ?";
  const query = `SELECT DISTINCT day ${from} ORDER BY day LIMIT 1 OFFSET ?`;
  const next = first<{ day: Day }>(sql, query, player, game, day, days)?.day;
  const logs = sql.exec<{ day: Day; log: string }>(
    `SELECT day, log ${from} AND day < ?`,
    ...[player, game, day, next ?? "9999-12-31"],
  );
  return { logs: logs.toArray(), next };
}

function withPlayer(sql: SqlStorage, key: AttemptKey): AttemptWithPlayer | null {
  const row = find(sql, key);
  if (!row) return null;
  const { game, day } = key;
  const { score, ranked, log } = row;
  return { game, day, player: players.byId(sql, key.player), score, ranked: ranked === 1, log };
}

/** The ranked attempt that gives a player's score for the day. */
export function counted(
  sql: SqlStorage,
  player: string,
  { game, day }: GameDay,
  which: Scoring["attempt"],
): AttemptWithPlayer | null {
  const query = `SELECT player, game, day, id FROM attempts WHERE ${OF_DAY} AND ranked
    ORDER BY ${which === "best" ? "score DESC," : ""} ${ARRIVAL} LIMIT 1`;
  const key = first<AttemptKey>(sql, query, player, game, day);
  return key ? withPlayer(sql, key) : null;
}

/** A player's best on each day of a month that they played: ranked if any was, else unranked. */
export function monthBests(
  sql: SqlStorage,
  player: string,
  game: GameId,
  month: string,
): ArchiveDay[] {
  const rows = sql.exec<{ day: Day; score: number; ranked: number }>(
    `SELECT day, coalesce(max(score) FILTER (WHERE ranked), max(score)) AS score, max(ranked) AS ranked
     FROM attempts WHERE player = ? AND game = ? AND day BETWEEN ? AND ? GROUP BY day`,
    ...[player, game, `${month}-01`, `${month}-31`],
  );
  return rows.toArray().map((row) => ({ ...row, ranked: row.ranked === 1 }));
}

/**
 * The id of an attempt's link, which becomes `fresh` if it had none. There is no id if there is no
 * such attempt. Call it in a transaction.
 */
export function linkTo(sql: SqlStorage, attempt: AttemptKey, fresh: string): { id?: string } {
  const key = [attempt.player, attempt.game, attempt.day, attempt.id];
  const query = `SELECT share FROM attempts WHERE ${OF_DAY} AND id = ?`;
  const row = first<{ share: string | null }>(sql, query, ...key);
  if (!row) return {};
  if (row.share) return { id: row.share };
  sql.exec(`UPDATE attempts SET share = ? WHERE ${OF_DAY} AND id = ?`, fresh, ...key);
  sql.exec(
    "INSERT INTO shares (id, player, game, day, attempt) VALUES (?, ?, ?, ?, ?)",
    ...[fresh, ...key],
  );
  return { id: fresh };
}

export function behindLink(sql: SqlStorage, id: string): AttemptWithPlayer | null {
  const query = "SELECT player, game, day, attempt AS id FROM shares WHERE id = ?";
  const key = first<AttemptKey>(sql, query, id);
  return key ? withPlayer(sql, key) : null;
}
