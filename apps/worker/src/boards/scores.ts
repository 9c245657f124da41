/**
 * A shard's `day_scores` and `histograms`: the rows of public boards, and how many have each score.
 * A hidden player keeps their rows, but is in no histogram or list.
 */
import {
  BOARD_SIZE,
  type BoardPart,
  type Day,
  type Histogram,
  mergeHistograms,
  type Scorer,
} from "@wordhand/engine";
import { DIVISIONS, type Division } from "@wordhand/engine/divisions";
import { first } from "../platform/sql.ts";
import * as players from "../players/store.ts";
import { type BoardId, isBoardClosed } from "./id.ts";

const UNPLACED = "";
const OF_ROW = "player = ? AND game = ? AND day = ?";
const COLUMNS = "game, day, division, score";

type Row = { game: BoardId["game"]; day: Day; division: Division | typeof UNPLACED; score: number };

function tally(sql: SqlStorage, { game, day, division, score }: Row, change: number): void {
  sql.exec(
    `INSERT INTO histograms (${COLUMNS}, players) VALUES (?, ?, ?, ?, ?)
     ON CONFLICT DO UPDATE SET players = players + excluded.players`,
    ...[game, day, division, score, change],
  );
}

export function rowOf(sql: SqlStorage, player: string, { game, day }: BoardId): Row | undefined {
  return first<Row>(sql, `SELECT ${COLUMNS} FROM day_scores WHERE ${OF_ROW}`, player, game, day);
}

function rowsOf(sql: SqlStorage, player: string): Row[] {
  return sql.exec<Row>(`SELECT ${COLUMNS} FROM day_scores WHERE player = ?`, player).toArray();
}

/** Sets a player's one row on a board, filed under the board's division if it names one. */
export function put(sql: SqlStorage, player: string, board: BoardId, score: number): void {
  const before = rowOf(sql, player, board);
  const row: Row = {
    game: board.game,
    day: board.day,
    division: board.division ?? UNPLACED,
    score,
  };
  sql.exec(
    `INSERT INTO day_scores (player, ${COLUMNS}) VALUES (?, ?, ?, ?, ?)
     ON CONFLICT DO UPDATE SET score = excluded.score, division = excluded.division`,
    ...[player, row.game, row.day, row.division, score],
  );
  if (players.find(sql, player)?.hidden) return;
  if (before) tally(sql, before, -1);
  tally(sql, row, 1);
}

/** Files a player's rows from a day onwards under that day's division. */
export function refile(sql: SqlStorage, player: string, from: BoardId): void {
  const query = `SELECT ${COLUMNS} FROM day_scores WHERE player = ? AND game = ? AND day >= ?`;
  for (const { day, score } of sql.exec<Row>(query, player, from.game, from.day).toArray()) {
    put(sql, player, { ...from, day }, score);
  }
}

/** Takes a player off the boards that are open at a time. A closed board's scores never change. */
export function withdraw(sql: SqlStorage, player: string, now: number): void {
  const hidden = players.find(sql, player)?.hidden;
  for (const row of rowsOf(sql, player)) {
    const { game, day } = row;
    if (isBoardClosed({ game, day }, now)) continue;
    sql.exec(`DELETE FROM day_scores WHERE ${OF_ROW}`, player, game, day);
    if (!hidden) tally(sql, row, -1);
  }
}

/** Counts all of a player's rows in (1) or out (-1), as they are shown or hidden. */
export function recount(sql: SqlStorage, player: string, change: number): void {
  for (const row of rowsOf(sql, player)) tally(sql, row, change);
}

function divisionsOf({ division }: BoardId): string[] {
  return division ? [division] : [UNPLACED, ...DIVISIONS];
}

function histogram(sql: SqlStorage, board: BoardId): Histogram {
  const query = `SELECT score, players FROM histograms
    WHERE game = ? AND day = ? AND division = ? AND players > 0`;
  return mergeHistograms(
    divisionsOf(board).map((division) => [
      ...sql.exec(query, board.game, board.day, division).raw<[number, number]>(),
    ]),
  );
}

export function playerCount(sql: SqlStorage, board: BoardId): number {
  return histogram(sql, board).reduce((sum, [, count]) => sum + count, 0);
}

/** One index serves every board, since SQLite merges the divisions' ordered runs as it reads. */
export function part(sql: SqlStorage, board: BoardId): BoardPart {
  const divisions = divisionsOf(board);
  const run = `SELECT player AS id, name, score FROM day_scores JOIN players ON id = player
    WHERE game = ? AND day = ? AND division = ? AND NOT hidden`;
  const top = sql.exec<{ id: string; name: string; score: number }>(
    `${divisions.map(() => run).join(" UNION ALL ")} ORDER BY score DESC, id LIMIT ?`,
    ...[...divisions.flatMap((division) => [board.game, board.day, division]), BOARD_SIZE],
  );
  return {
    histogram: histogram(sql, board),
    top: top.toArray().map(({ score, ...player }) => ({ player, score })),
  };
}

/** A player's own row, if it is on this board. */
export function scorerOn(sql: SqlStorage, player: string, board: BoardId): Scorer | null {
  const row = rowOf(sql, player, board);
  if (!row || !divisionsOf(board).includes(row.division)) return null;
  return { player: players.byId(sql, player), score: row.score };
}
