/**
 * The `histograms` table: one row for each board and division, so that moving a player is billed as
 * one write, and a board reads as many rows for any number of players.
 *
 * `counts` is pairs of big-endian 32-bit numbers: each score that anyone has, highest first, and how
 * many have it. `leaders` is the players whom the board would name, with some to spare. It stands in for
 * an index, which would cost a write of its own. If too many leaders have left, or the row is older
 * than the column, it is made again from the scores.
 */

import { type Histogram, mergeHistograms, namesWanted, playersIn, tallied } from "@wordhand/engine";
import { first, firstJson } from "../../../platform/sql.ts";
import type { BoardId } from "../../../rpc/board-kinds.ts";

/** How many times more leaders are kept than are shown. */
const ROOM = 2;

/** A board's players in one division, or in none. */
export type BoardDivision = Pick<BoardId, "game" | "day"> & { division: string };

type Tie = [score: number, players: string[]];

type Row = { counts: ArrayBuffer; leaders: string };

const OF_ROW = "game = ? AND day = ? AND division = ?";

const PAIR_BYTES = 8;

function unpack(counts = new ArrayBuffer(0)): Histogram {
  const view = new DataView(counts);
  const histogram: Histogram = [];
  for (let at = 0; at < counts.byteLength; at += PAIR_BYTES) {
    histogram.push([view.getInt32(at), view.getInt32(at + 4)]);
  }
  return histogram;
}

function pack(histogram: Histogram): ArrayBuffer {
  const view = new DataView(new ArrayBuffer(histogram.length * PAIR_BYTES));
  for (const [index, [score, players]] of histogram.entries()) {
    view.setInt32(index * PAIR_BYTES, score);
    view.setInt32(index * PAIR_BYTES + 4, players);
  }
  return view.buffer;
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
  let histogram = unpack(row?.counts);
  if (from !== undefined) histogram = tallied(histogram, from, -1);
  if (to !== undefined) histogram = tallied(histogram, to, 1);
  const counts = pack(histogram);

  const wanted = namesWanted(histogram, ROOM);
  const arriving: Tie[] = to !== undefined && wanted.has(to) ? [[to, [player]]] : [];
  // Most players are nowhere near the top, and for them the list is not even read.
  if (row && !row.leads && arriving.length === 0) {
    sql.exec(`UPDATE histograms SET counts = ? WHERE ${OF_ROW}`, counts, ...key);
    return;
  }
  const kept = firstJson<Tie[]>(sql, `SELECT leaders FROM histograms WHERE ${OF_ROW}`, ...key);
  const others = kept?.map(([score, ids]): Tie => [score, ids.filter((id) => id !== player)]) ?? [];
  const leaders = JSON.stringify(pick([...others, ...arriving], wanted));
  store(sql, board, { counts, leaders });
}

function rowsOf(sql: SqlStorage, { game, day, division }: BoardId): Row[] {
  const query = `SELECT counts, leaders FROM histograms
    WHERE game = ? AND day = ? AND division = coalesce(?, division)`;
  return sql.exec<Row>(query, game, day, division ?? null).toArray();
}

function histogramIn(rows: Row[]): Histogram {
  return mergeHistograms(rows.map(({ counts }) => unpack(counts)));
}

export function playerCount(sql: SqlStorage, board: BoardId): number {
  return playersIn(histogramIn(rowsOf(sql, board)));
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
    const histogram = mergeHistograms([rows.map(({ score }) => [score, 1])]);
    const everyone = rows.map(({ score, id }): Tie => [score, [id]]);
    const leaders = JSON.stringify(pick(everyone, namesWanted(histogram, ROOM)));
    store(sql, { game, day, division }, { counts: pack(histogram), leaders });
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
