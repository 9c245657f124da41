/**
 * The `attempts` and `shares` tables. A share link's id is also on its attempt's row. So is its log,
 * which saves a write, but for the logs that release 0.1.0 put in `move_logs`.
 */

import type { Day } from "@wordhand/engine";
import { GAMES, type GameId } from "@wordhand/engine/games";
import type { Scoring } from "@wordhand/engine/leagues";
import { first } from "../../../platform/sql.ts";
import type { DayResult } from "../../../rpc/board-kinds.ts";
import type {
  AttemptRow,
  AttemptWithPlayer,
  OwnDay,
  StoredAttempt,
} from "../../../rpc/shapes/attempts.ts";
import type { GameDay } from "../../../rpc/shapes/days.ts";
import type { ArchiveDay } from "../../../rpc/shapes/progress.ts";
import * as players from "../accounts/players.ts";
import { type Begun, begunOn, type FirstTry, firstTryOf, type Heard } from "./first-tries.ts";

type AttemptKey = GameDay & { player: string; id: string };

const PAGE_DAYS = 50;
const WITH_LOGS = "attempts LEFT JOIN move_logs USING (player, game, day, id)";
const LOG = "coalesce(attempts.log, move_logs.log) AS log";
const STORED = `id, score, won, ranked, ${LOG}`;
const OF_DAY = "player = ? AND game = ? AND day = ?";

const ARRIVAL = "received_at, number";

type Arrived = Heard & { score: number; ranked: number };

/** A player's day, without its logs. */
export interface DayRecord {
  /** In the order that they arrived. */
  attempts: Arrived[];
  begun: Begun[];
}

export function dayRecord(sql: SqlStorage, player: string, { game, day }: GameDay): DayRecord {
  const query = `SELECT day, id, score, ranked, received_at AS at, merged_at AS mergedAt
    FROM attempts WHERE ${OF_DAY} ORDER BY ${ARRIVAL}`;
  return {
    attempts: sql.exec<Arrived>(query, player, game, day).toArray(),
    begun: begunOn(sql, player, { game, day }),
  };
}

export function firstTryIn({ attempts, begun }: DayRecord): FirstTry<Arrived> | undefined {
  return firstTryOf({ begun, ranked: attempts.filter(({ ranked }) => ranked) });
}

export function resultOf(record: DayRecord): DayResult {
  const scores = record.attempts.flatMap(({ ranked, score }) => (ranked ? score : []));
  return {
    best: scores.length > 0 ? Math.max(...scores) : null,
    first: firstTryIn(record)?.attempt?.score ?? null,
  };
}

export function insert(
  sql: SqlStorage,
  player: string,
  row: AttemptRow,
  added: { number: number; mergedAt?: number; streak?: number },
): void {
  const rules = GAMES[row.game];
  const crown = rules.winsCrown?.(rules.unpack(row.log)) ? 1 : 0;
  sql.exec(
    `INSERT INTO attempts
     (player, game, day, id, score, ranked, received_at, share, log, number, merged_at, streak, won, crown)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    ...[player, row.game, row.day, row.id, row.score, row.ranked, row.receivedAt, row.share],
    ...[
      row.log,
      added.number,
      added.mergedAt ?? null,
      added.streak ?? null,
      row.won ?? null,
      crown,
    ],
  );
}

export function find(
  sql: SqlStorage,
  { player, game, day, id }: AttemptKey,
): StoredAttempt | undefined {
  const query = `SELECT ${STORED} FROM ${WITH_LOGS} WHERE ${OF_DAY} AND id = ?`;
  return first<StoredAttempt>(sql, query, player, game, day, id);
}

export function ownDay(sql: SqlStorage, player: string, on: GameDay): OwnDay {
  const firstTry = firstTryIn(dayRecord(sql, player, on));
  const scored = firstTry?.attempt?.id;
  const query = `SELECT ${STORED} FROM ${WITH_LOGS} WHERE ${OF_DAY} ORDER BY ${ARRIVAL}`;
  const stored = sql.exec<StoredAttempt>(query, player, on.game, on.day).toArray();
  return {
    attempts: stored.map((one) => ({ ...one, firstTry: one.id === scored })),
    firstTryId: firstTry?.id ?? null,
    gaveUp: firstTry?.isGivenUp ?? false,
  };
}

/** The next few days of a player's attempts, whole and in order. An empty page is the last. */
export function page(sql: SqlStorage, player: string, after?: GameDay): AttemptRow[] {
  const days = sql.exec<GameDay>(
    `SELECT DISTINCT game, day FROM attempts WHERE player = ? AND (game, day) > (?, ?)
     ORDER BY game, day LIMIT ?`,
    ...[player, after?.game ?? "", after?.day ?? "", PAGE_DAYS],
  );
  const query = `SELECT game, day, ${STORED}, received_at AS receivedAt, share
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
  const from = `FROM ${WITH_LOGS} WHERE player = ? AND game = ? AND day >= ?`;
  const query = `SELECT DISTINCT day ${from} ORDER BY day LIMIT 1 OFFSET ?`;
  const next = first<{ day: Day }>(sql, query, player, game, day, days)?.day;
  const logs = sql.exec<{ day: Day; log: string }>(
    `SELECT day, ${LOG} ${from} AND day < ?`,
    ...[player, game, day, next ?? "9999-12-31"],
  );
  return { logs: logs.toArray(), next };
}

function withPlayer(sql: SqlStorage, key: AttemptKey): AttemptWithPlayer | null {
  const [row, owner] = [find(sql, key), players.find(sql, key.player)];
  // A deleted player's attempts stay until their friends and leagues have been told.
  if (!row || !owner || owner.deleted) return null;
  const { game, day } = key;
  const { score, ranked, log } = row;
  const player = { id: owner.id, name: owner.name };
  const mergedInto = owner.mergedInto ?? undefined;
  return { game, day, player, mergedInto, score, ranked: ranked === 1, log };
}

/**
 * The ranked attempt behind a player's score for the day. A closed board gives the `score` that it
 * shows, since a later merge may have brought a better or an earlier one.
 */
export function counted(
  sql: SqlStorage,
  player: string,
  on: GameDay,
  { which, score }: { which: Scoring["attempt"]; score?: number },
): AttemptWithPlayer | null {
  const record = dayRecord(sql, player, on);
  const shown = score ?? resultOf(record)[which];
  // The first try need not have been the first to arrive with its score.
  const firstTry = which === "first" ? firstTryIn(record)?.attempt : undefined;
  const id = [firstTry, ...record.attempts].find((one) => one?.ranked && one.score === shown)?.id;
  return id ? withPlayer(sql, { player, game: on.game, day: on.day, id }) : null;
}

/** A player's best on each day of a month that they played: ranked if any was, else unranked. */
export function monthBests(
  sql: SqlStorage,
  player: string,
  game: GameId,
  month: string,
): ArchiveDay[] {
  const rows = sql.exec<{
    day: Day;
    score: number;
    ranked: number;
    crown: number;
    won: number | null;
  }>(
    `SELECT day, score, ranked, crown, won FROM attempts
     WHERE player = ? AND game = ? AND day BETWEEN ? AND ?`,
    ...[player, game, `${month}-01`, `${month}-31`],
  );
  return Array.from(Map.groupBy(rows, ({ day }) => day).values(), (attempts) => {
    const { day, score, ranked, won } = attempts.reduce((best, one) =>
      (one.ranked - best.ranked || one.score - best.score) > 0 ? one : best,
    );
    return {
      ...{ day, score, ranked: ranked === 1 },
      ...(attempts.some((one) => one.ranked && one.crown) && { crown: true }),
      ...(won !== null && { won }),
    };
  });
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

/** Goes by the attempts, since `shares` has no index of players. */
export function unshareAll(sql: SqlStorage, player: string): void {
  sql.exec("DELETE FROM shares WHERE id IN (SELECT share FROM attempts WHERE player = ?)", player);
}
