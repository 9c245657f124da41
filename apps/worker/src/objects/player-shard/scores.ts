/**
 * The `day_scores` table: the rows of public boards, which the histograms are kept in step with.
 * A hidden player keeps their rows, but is in no histogram or list.
 */

import {
  BOARD_SIZE,
  type BoardPart,
  type Day,
  type Histogram,
  type PlayerScore,
} from "@wordhand/engine";
import { DIVISIONS, type Division } from "@wordhand/engine/divisions";
import { column, first } from "../../platform/sql.ts";
import { type BoardId, closeOfBoard } from "../../rpc/board-kinds.ts";
import * as histograms from "./histograms.ts";
import * as players from "./players.ts";

const UNPLACED = "";
const OF_ROW = "player = ? AND game = ? AND day = ?";
const COLUMNS = "game, day, division, score";

type Row = { game: string; day: Day; division: Division | typeof UNPLACED; score: number };

function tally(sql: SqlStorage, row: Row, change: number): void {
  histograms.add(sql, row, [[row.score, change]]);
}

function rowOf(sql: SqlStorage, player: string, { game, day }: BoardId): Row | undefined {
  return first<Row>(sql, `SELECT ${COLUMNS} FROM day_scores WHERE ${OF_ROW}`, player, game, day);
}

function rowsOf(sql: SqlStorage, player: string): Row[] {
  return sql.exec<Row>(`SELECT ${COLUMNS} FROM day_scores WHERE player = ?`, player).toArray();
}

function replace(sql: SqlStorage, player: string, before: Row | undefined, row: Row): void {
  const [hidden] = column<number>(
    sql,
    `INSERT INTO day_scores (player, ${COLUMNS}) VALUES (?1, ?, ?, ?, ?)
     ON CONFLICT DO UPDATE SET score = excluded.score, division = excluded.division
     RETURNING (SELECT hidden FROM players WHERE id = ?1)`,
    ...[player, row.game, row.day, row.division, row.score],
  );
  if (hidden) return;
  const changes: Histogram = [[row.score, 1]];
  if (before?.division === row.division) changes.push([before.score, -1]);
  else if (before) tally(sql, before, -1);
  histograms.add(sql, row, changes);
}

function filed({ game, day, division }: BoardId, score: number): Row {
  return { game, day, division: division ?? UNPLACED, score };
}

/** Sets a player's one row on a board, filed under the board's division if it names one. */
export function put(sql: SqlStorage, player: string, board: BoardId, score: number): void {
  replace(sql, player, rowOf(sql, player, board), filed(board, score));
}

/** Adds to a player's score on a board. */
export function raise(sql: SqlStorage, player: string, board: BoardId, points: number): void {
  const before = rowOf(sql, player, board);
  replace(sql, player, before, filed(board, (before?.score ?? 0) + points));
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
    if (now >= closeOfBoard(row)) continue;
    sql.exec(`DELETE FROM day_scores WHERE ${OF_ROW}`, player, row.game, row.day);
    if (!hidden) tally(sql, row, -1);
  }
}

/** Every board that has a player's row, and so may have a copy of their name. */
export function boardsOf(sql: SqlStorage, player: string): BoardId[] {
  return rowsOf(sql, player).flatMap(({ game, day, division }) =>
    division
      ? [
          { game, day },
          { game, day, division },
        ]
      : { game, day },
  );
}

/** Counts all of a player's rows in (1) or out (-1), as they are shown or hidden. */
export function recount(sql: SqlStorage, player: string, change: number): void {
  for (const row of rowsOf(sql, player)) tally(sql, row, change);
}

function divisionsOf({ division }: BoardId): string[] {
  return division ? [division] : [UNPLACED, ...DIVISIONS];
}

function histogram(sql: SqlStorage, board: BoardId): Histogram {
  return histograms.merged(
    sql,
    divisionsOf(board).map((division) => ({ ...board, division })),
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
export function scorerOn(sql: SqlStorage, player: string, board: BoardId): PlayerScore | null {
  const row = rowOf(sql, player, board);
  if (!row || !divisionsOf(board).includes(row.division)) return null;
  return { player: players.byId(sql, player), score: row.score };
}
