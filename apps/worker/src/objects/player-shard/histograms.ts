/**
 * The `histograms` table. Each is one row, of little-endian 32-bit counts indexed by score, so that
 * moving a player is billed as one write, and a board reads as many rows for any number of players.
 */

import type { Histogram } from "@wordhand/engine";
import { column } from "../../platform/sql.ts";
import type { BoardId } from "../../rpc/board-kinds.ts";

/** A board's players in one division, or in none. */
export type BoardDivision = Pick<BoardId, "game" | "day"> & { division: string };

function countsOf(
  sql: SqlStorage,
  { game, day, division }: BoardDivision,
): Int32Array<ArrayBuffer> {
  const query = "SELECT counts FROM histograms WHERE game = ? AND day = ? AND division = ?";
  const [stored = new ArrayBuffer(0)] = column<ArrayBuffer>(sql, query, game, day, division);
  return new Int32Array(stored);
}

/** Adds to the number of players on some scores, or takes from it. */
export function add(sql: SqlStorage, board: BoardDivision, changes: Histogram): void {
  const before = countsOf(sql, board);
  const counts = new Int32Array(Math.max(before.length, ...changes.map(([score]) => score + 1)));
  counts.set(before);
  for (const [score, change] of changes) counts[score] = (counts[score] ?? 0) + change;
  sql.exec(
    "INSERT INTO histograms VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET counts = excluded.counts",
    ...[board.game, board.day, board.division, counts.buffer],
  );
}

export function merged(sql: SqlStorage, boards: BoardDivision[]): Histogram {
  const all = boards.map((board) => countsOf(sql, board));
  const histogram: Histogram = [];
  for (let score = Math.max(...all.map(({ length }) => length)) - 1; score >= 0; score--) {
    const players = all.reduce((sum, counts) => sum + (counts[score] ?? 0), 0);
    if (players > 0) histogram.push([score, players]);
  }
  return histogram;
}
