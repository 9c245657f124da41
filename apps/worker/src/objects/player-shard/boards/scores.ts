/**
 * The `day_scores` table: the rows of public boards, which the boards' summaries are kept in step with.
 * A hidden player keeps their rows, but is in no summary.
 */

import type { Board, Day, PlayerScore } from "@wordhand/engine";
import type { Division } from "@wordhand/engine/divisions";
import { RULES } from "@wordhand/engine/games";
import { column, first, firstJson } from "../../../platform/sql.ts";
import { type BoardId, closeOfBoard, gameOfBoard } from "../../../rpc/board-kinds.ts";
import type { Entrant } from "../../../rpc/shapes/days.ts";
import * as players from "../accounts/players.ts";
import { move, summaryOf } from "./board-summaries.ts";

const UNPLACED = "";
const OF_ROW = "player = ? AND game = ? AND day = ?";
const COLUMNS = "game, day, division, score";

type Row = { game: string; day: Day; division: Division | typeof UNPLACED; score: number };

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
  const stays = before?.division === row.division;
  if (before && !stays) move(sql, before, player, { from: before.score });
  move(sql, row, player, { from: stays ? before.score : undefined, to: row.score });
}

function erase(sql: SqlStorage, player: string, row: Row): void {
  sql.exec(`DELETE FROM day_scores WHERE ${OF_ROW}`, player, row.game, row.day);
  if (!players.find(sql, player)?.hidden) move(sql, row, player, { from: row.score });
}

function filed({ game, day, division }: BoardId, score: number): Row {
  return { game, day, division: division ?? UNPLACED, score };
}

/** Sets a player's one row on a board, filed under the board's division if it names one. */
export function put(sql: SqlStorage, player: string, board: BoardId, score: number | null): void {
  const before = rowOf(sql, player, board);
  if (score !== null) replace(sql, player, before, filed(board, score));
  else if (before) erase(sql, player, before);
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
  for (const row of rowsOf(sql, player)) if (now < closeOfBoard(row)) erase(sql, player, row);
}

/** The divisions' boards that have a player's row. */
export function divisionBoardsOf(sql: SqlStorage, player: string): BoardId[] {
  return rowsOf(sql, player).flatMap(({ game, day, division }) =>
    division ? { game, day, division } : [],
  );
}

/** Counts all of a player's rows out of their boards, or back in. */
export function setHidden(sql: SqlStorage, player: string, hidden: boolean): void {
  for (const row of rowsOf(sql, player)) {
    move(sql, row, player, hidden ? { from: row.score } : { to: row.score });
  }
}

/** Adds to each row the hands that its attempt won, in a game that is graded by them. */
function withHands(sql: SqlStorage, board: BoardId, rows: PlayerScore[]): PlayerScore[] {
  const game = gameOfBoard(board);
  if (!game || !RULES[game].hands) return rows;
  const query = `SELECT won FROM attempts WHERE ${OF_ROW} AND ranked AND score = ? AND won NOT NULL
    ORDER BY received_at, number LIMIT 1`;
  return rows.map((row) => {
    const [won] = column<number>(sql, query, row.player.id, game, board.day, row.score);
    return { ...row, won };
  });
}

export function part(sql: SqlStorage, board: BoardId): Board {
  const { histogram, leaders } = summaryOf(sql, board);
  const names = firstJson<Record<string, string>>(
    sql,
    "SELECT json_group_object(value, (SELECT name FROM players WHERE id = value)) FROM json_each(?)",
    JSON.stringify(leaders.flatMap(([, ids]) => ids)),
  );
  const top = leaders.flatMap(([score, ids]) =>
    ids.map((id) => ({ player: { id, name: names?.[id] ?? "" }, score })),
  );
  return { histogram, top: withHands(sql, board, top) };
}

/** Some players' rows on a board, whether or not it names them. */
export function entrants(sql: SqlStorage, ids: string[], board: BoardId): Entrant[] {
  return ids.flatMap((id) => {
    const player = players.find(sql, id);
    if (!player) return [];
    const found = rowOf(sql, id, board);
    const isOn = found && (!board.division || board.division === found.division);
    const rows = isOn ? [{ player: { id, name: player.name }, score: found.score }] : [];
    const [row = null] = withHands(sql, board, rows);
    return { id, aliases: players.aliasesOf(sql, id), row, hidden: player.hidden === 1 };
  });
}
