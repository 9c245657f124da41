/**
 * The `histograms` table: one row for each board and division, so that moving a player is billed as
 * one write, and a board reads as many rows for any number of players.
 *
 * `counts` is little-endian 32-bit counts indexed by score. `leaders` is the players whom the board
 * would name, with some to spare. It stands in for an index, which would cost a write of its own. If
 * too many leaders have left, or the row is older than the column, it is made again from the scores.
 */

import { type Histogram, mergeHistograms, namesWanted } from "@wordhand/engine";
import { first, firstJson } from "../../../platform/sql.ts";
import type { BoardId } from "../../../rpc/board-kinds.ts";

/** How many times more leaders are kept than are shown. */
const ROOM = 2;

/** A board's players in one division, or in none. */
export type BoardDivision = Pick<BoardId, "game" | "day"> & { division: string };

type Tie = [score: number, players: string[]];

type Row = { counts: ArrayBuffer; leaders: string };

const OF_ROW = "game = ? AND day = ? AND division = ?";

function* histogramOf(counts: Int32Array): Generator<Histogram[number]> {
  for (let score = counts.length - 1; score >= 0; score--) {
    const players = counts[score];
    if (players) yield [score, players];
  }
}

/** The wanted number of each score, in the order of a board. */
function pick(ties: Tie[], wanted: Map<number, number>): Tie[] {
  const byScore = Map.groupBy(ties, ([score]) => score);
  return [...wanted].map(([score, names]) => {
    const players = byScore.get(score)?.flatMap(([, ids]) => ids) ?? [];
    return [score, players.sort().slice(0, names)];
  });
}

function store(sql: SqlStorage, board: BoardDivision, { counts, leaders }: Row): void {
  sql.exec(
    `INSERT INTO histograms (game, day, division, counts, leaders) VALUES (?, ?, ?, ?, ?)
     ON CONFLICT DO UPDATE SET counts = excluded.counts, leaders = excluded.leaders`,
    ...[board.game, board.day, board.division, counts, leaders],
  );
}

/** Stored counts, with room for a score. */
function countsUpTo(score: number, stored = new ArrayBuffer(0)): Int32Array<ArrayBuffer> {
  const counts = new Int32Array(stored);
  if (score < counts.length) return counts;
  const longer = new Int32Array(score + 1);
  longer.set(counts);
  return longer;
}

/** Moves a player from one score to another. Without `from` they arrive, and without `to` they leave. */
export function move(
  sql: SqlStorage,
  board: BoardDivision,
  player: string,
  { from, to }: { from?: number; to?: number },
): void {
  const key = [board.game, board.day, board.division];
  const query = `SELECT counts, instr(leaders, ?) AS leads FROM histograms WHERE ${OF_ROW}`;
  const row = first<{ counts: ArrayBuffer; leads: number }>(sql, query, player, ...key);
  const counts = countsUpTo(to ?? 0, row?.counts);
  if (from !== undefined) counts[from] = (counts[from] ?? 0) - 1;
  if (to !== undefined) counts[to] = (counts[to] ?? 0) + 1;

  const wanted = namesWanted(histogramOf(counts), ROOM);
  const arriving: Tie[] = to !== undefined && wanted.has(to) ? [[to, [player]]] : [];
  // Most players are nowhere near the top, and for them the list is not even read.
  if (row && !row.leads && arriving.length === 0) {
    sql.exec(`UPDATE histograms SET counts = ? WHERE ${OF_ROW}`, counts.buffer, ...key);
    return;
  }
  const kept = firstJson<Tie[]>(sql, `SELECT leaders FROM histograms WHERE ${OF_ROW}`, ...key);
  const others = kept?.map(([score, ids]): Tie => [score, ids.filter((id) => id !== player)]) ?? [];
  const leaders = JSON.stringify(pick([...others, ...arriving], wanted));
  store(sql, board, { counts: counts.buffer, leaders });
}

function rowsOf(sql: SqlStorage, { game, day, division }: BoardId): Row[] {
  const query = `SELECT counts, leaders FROM histograms
    WHERE game = ? AND day = ? AND division = coalesce(?, division)`;
  return sql.exec<Row>(query, game, day, division ?? null).toArray();
}

function histogramIn(rows: Row[]): Histogram {
  return mergeHistograms(rows.map(({ counts }) => [...histogramOf(new Int32Array(counts))]));
}

export function playerCount(sql: SqlStorage, board: BoardId): number {
  return histogramIn(rowsOf(sql, board)).reduce((sum, [, players]) => sum + players, 0);
}

/** Makes a board's rows again, which reads every player in the shard. */
export function rebuild(sql: SqlStorage, { game, day }: BoardId): void {
  const scores = sql
    .exec<{ division: string; score: number; id: string }>(
      `SELECT division, score, id FROM players CROSS JOIN day_scores ON player = id
     WHERE game = ? AND day = ? AND NOT hidden`,
      ...[game, day],
    )
    .toArray();
  sql.exec("DELETE FROM histograms WHERE game = ? AND day = ?", game, day);
  for (const [division, rows] of Map.groupBy(scores, (row) => row.division)) {
    const counts = new Int32Array(1 + rows.reduce((most, { score }) => Math.max(most, score), 0));
    for (const { score } of rows) counts[score] = (counts[score] ?? 0) + 1;
    const everyone = rows.map(({ score, id }): Tie => [score, [id]]);
    const leaders = JSON.stringify(pick(everyone, namesWanted(histogramOf(counts), ROOM)));
    store(sql, { game, day, division }, { counts: counts.buffer, leaders });
  }
}

interface Summary {
  histogram: Histogram;
  leaders: Tie[];
}

function storedSummary(sql: SqlStorage, board: BoardId): Summary & { isWhole: boolean } {
  const rows = rowsOf(sql, board);
  const histogram = histogramIn(rows);
  const wanted = namesWanted(histogram);
  const kept = rows.flatMap((row): Tie[] => JSON.parse(row.leaders));
  const leaders = pick(kept, wanted);
  const isWhole = leaders.every(([score, ids]) => ids.length === wanted.get(score));
  return { histogram, leaders, isWhole };
}

/** A board's histogram, and the players whom it names. */
export function summaryOf(sql: SqlStorage, board: BoardId): Summary {
  const stored = storedSummary(sql, board);
  if (stored.isWhole) return stored;
  rebuild(sql, board);
  return storedSummary(sql, board);
}
