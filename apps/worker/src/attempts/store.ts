/** A shard's `attempts` and `move_logs`. Logs are apart so that old ones can be moved elsewhere. */
import { ATTEMPT_LIMIT, type Day, isClosed } from "@wordhand/engine";
import type { GameId } from "@wordhand/engine/games";
import type { ArchiveDay } from "../archive/schema.ts";
import * as scores from "../boards/scores.ts";
import type { GameDay } from "../deals/schema.ts";
import { first } from "../platform/sql.ts";
import type { Player } from "../players/schema.ts";
import * as players from "../players/store.ts";

/** An attempt that the Worker has replayed. `log` is its moves, packed. */
export interface Verified extends GameDay {
  id: string;
  score: number;
  log: string;
}

export type Stored = { id: string; score: number; ranked: number; log: string };

export type AttemptKey = { player: string; game: GameId; day: Day; id: string };

/** An attempt with its player, spoilers and all. */
export interface Played extends GameDay {
  player: Player;
  score: number;
  ranked: boolean;
  log: string;
}

export interface Recorded {
  status: "created" | "repeated";
  player: string;
  ranked: boolean;
  best: number | null;
  /** The time, if this attempt is the one that put the player on the day's board. */
  joinedAt?: number;
}

export type Outcome = Recorded | { status: "conflict" } | { status: "limit" };

const WITH_LOGS = "attempts JOIN move_logs USING (player, game, day, id)";
const OF_DAY = "player = ? AND game = ? AND day = ?";

/** Stores an attempt once, however often it is sent. Call it in a transaction. */
export function record(sql: SqlStorage, player: string, attempt: Verified): Outcome {
  const { id, score, log } = attempt;
  const day = [player, attempt.game, attempt.day];
  const best = scores.bestOf(sql, player, attempt);

  const query = `SELECT ranked, log FROM ${WITH_LOGS} WHERE ${OF_DAY} AND id = ?`;
  const earlier = first<Pick<Stored, "ranked" | "log">>(sql, query, ...day, id);
  if (earlier) {
    if (earlier.log !== log) return { status: "conflict" };
    return { status: "repeated", player, ranked: earlier.ranked === 1, best };
  }

  const { used } = sql
    .exec<{ used: number }>(`SELECT count(*) AS used FROM attempts WHERE ${OF_DAY}`, ...day)
    .one();
  if (used >= ATTEMPT_LIMIT) return { status: "limit" };

  const now = Date.now();
  const ranked = !isClosed(attempt.day, now);
  sql.exec(
    `INSERT INTO attempts (player, game, day, id, number, score, ranked, received_at)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
    ...[...day, id, used + 1, score, Number(ranked), now],
  );
  sql.exec("INSERT INTO move_logs VALUES (?, ?, ?, ?, ?)", ...day, id, log);

  if (!ranked || (best !== null && score <= best)) {
    return { status: "created", player, ranked, best };
  }
  scores.raise(sql, player, attempt, { from: best, to: score });
  return {
    status: "created",
    player,
    ranked,
    best: score,
    ...(best === null && { joinedAt: now }),
  };
}

/** In the order that they arrived. */
export function list(sql: SqlStorage, player: string, { game, day }: GameDay): Stored[] {
  const query = `SELECT id, score, ranked, log FROM ${WITH_LOGS} WHERE ${OF_DAY} ORDER BY number`;
  return sql.exec<Stored>(query, player, game, day).toArray();
}

export function played(sql: SqlStorage, { player, game, day, id }: AttemptKey): Played | null {
  const query = `SELECT id, score, ranked, log FROM ${WITH_LOGS} WHERE ${OF_DAY} AND id = ?`;
  const row = first<Stored>(sql, query, player, game, day, id);
  if (!row) return null;
  const { score, ranked, log } = row;
  return { game, day, player: players.byId(sql, player), score, ranked: ranked === 1, log };
}

/** The attempt that set a player's score for the day. */
export function bestPlayed(sql: SqlStorage, player: string, { game, day }: GameDay): Played | null {
  const query = `SELECT player, game, day, id FROM attempts WHERE ${OF_DAY} AND ranked
    ORDER BY score DESC, number LIMIT 1`;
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
