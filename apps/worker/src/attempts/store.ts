/** A shard's `attempts` and `move_logs`. Logs are apart so that old ones can be moved elsewhere. */
import type { Day } from "@wordhand/engine";
import type { GameId } from "@wordhand/engine/games";
import type { Scoring } from "@wordhand/engine/leagues";
import type { ArchiveDay } from "../archive/schema.ts";
import type { GameDay } from "../deals/schema.ts";
import { first } from "../platform/sql.ts";
import type { Player } from "../players/schema.ts";
import * as players from "../players/store.ts";

export type Stored = { id: string; score: number; ranked: number; log: string };

/** All that is kept of an attempt. */
export type Row = Stored & { game: GameId; day: Day; receivedAt: number; share: string | null };

export type AttemptKey = { player: string; game: GameId; day: Day; id: string };

/** An attempt with its player, spoilers and all. */
export interface StoredAttempt extends GameDay {
  player: Player;
  score: number;
  ranked: boolean;
  log: string;
}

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
  row: Row,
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

export function find(sql: SqlStorage, { player, game, day, id }: AttemptKey): Stored | undefined {
  const query = `SELECT id, score, ranked, log FROM ${WITH_LOGS} WHERE ${OF_DAY} AND id = ?`;
  return first<Stored>(sql, query, player, game, day, id);
}

/** In the order that they arrived. */
export function list(sql: SqlStorage, player: string, { game, day }: GameDay): Stored[] {
  const query = `SELECT id, score, ranked, log FROM ${WITH_LOGS} WHERE ${OF_DAY} ORDER BY ${ARRIVAL}`;
  return sql.exec<Stored>(query, player, game, day).toArray();
}

/** The next few days of a player's attempts, whole and in order. An empty page is the last. */
export function page(sql: SqlStorage, player: string, after?: GameDay): Row[] {
  const days = sql.exec<{ game: GameId; day: Day }>(
    `SELECT DISTINCT game, day FROM attempts WHERE player = ? AND (game, day) > (?, ?)
     ORDER BY game, day LIMIT ?`,
    ...[player, after?.game ?? "", after?.day ?? "", PAGE_DAYS],
  );
  const query = `SELECT game, day, id, score, ranked, log, received_at AS receivedAt, share
    FROM ${WITH_LOGS} WHERE ${OF_DAY} ORDER BY ${ARRIVAL}`;
  return days.toArray().flatMap(({ game, day }) => [...sql.exec<Row>(query, player, game, day)]);
}

/** Reads pages until they run out. */
export async function* pages(read: (after?: GameDay) => Promise<Row[]>): AsyncGenerator<Row[]> {
  for (let rows = await read(); rows.length > 0; rows = await read(rows.at(-1))) yield rows;
}

export function played(sql: SqlStorage, key: AttemptKey): StoredAttempt | null {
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
): StoredAttempt | null {
  const query = `SELECT player, game, day, id FROM attempts WHERE ${OF_DAY} AND ranked
    ORDER BY ${which === "best" ? "score DESC," : ""} ${ARRIVAL} LIMIT 1`;
  const key = first<AttemptKey>(sql, query, player, game, day);
  return key ? played(sql, key) : null;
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
