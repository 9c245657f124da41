/**
 * A shard's share of a midnight: it counts its pool's ratings, and later places the pool on the merged
 * ladder. Each call does one chunk, in a transaction that also notes how far it got.
 *
 * Writing a row costs a thousand times what reading one does, so a player is written only when their
 * placing changes. Those who played a day on that day are found by their attempts, and only the rest
 * go in `midnight_queue`.
 */

import { addDays, type Day, dayAt, mergeHistograms, RATED_GAME, startOf } from "@wordhand/engine";
import { type Ladder, percentiles, placingAfter, poolStart } from "@wordhand/engine/divisions";
import { column, first } from "../../../platform/sql.ts";
import * as scores from "./scores.ts";
import * as standings from "./standings.ts";

const CHUNK = 1000;

type Pass = { day: Day; pass: "rate" | "place" };

/** Has the next midnight check a player whose new day came after that day's end, or by a merge. */
export function queue(sql: SqlStorage, player: string, now: number): void {
  const query = "INSERT OR REPLACE INTO midnight_queue VALUES (?, ?, 1)";
  sql.exec(query, addDays(dayAt(now), 1), player);
}

/** The next chunk of those who have played lately, and what the pass has counted before them. */
function nextChunk(sql: SqlStorage, { day, pass }: Pass): { chunk: string[]; counted: Ladder } {
  const { reached = "", ladder = "[]" } =
    first<{ reached: string; ladder: string }>(
      sql,
      "SELECT reached, ladder FROM midnight_passes WHERE day = ? AND pass = ?",
      ...[day, pass],
    ) ?? {};
  const query = `SELECT id FROM players
    WHERE id > ? AND NOT hidden AND NOT deleted AND merged_into IS NULL
      AND EXISTS (SELECT 1 FROM attempts WHERE player = players.id AND game = ? AND day >= ?)
    ORDER BY id LIMIT ?`;
  const chunk = column(sql, query, reached, RATED_GAME, poolStart(day), CHUNK);
  return { chunk, counted: JSON.parse(ladder) };
}

/** Notes that a chunk is done, and says whether it was the pass's last. */
function finishChunk(
  sql: SqlStorage,
  { day, pass }: Pass,
  chunk: string[],
  counted: Ladder = [],
): boolean {
  const query = "INSERT OR REPLACE INTO midnight_passes VALUES (?, ?, ?, ?)";
  const last = chunk.at(-1);
  if (last) sql.exec(query, day, pass, last, JSON.stringify(counted));
  return chunk.length < CHUNK;
}

/** This shard's part of the day's ladder, or `null` if there is more to rate. */
export function rate(sql: SqlStorage, day: Day): Ladder | null {
  // By the clock that stamps attempts here, so that none can arrive in time afterwards.
  if (Date.now() < startOf(day)) return null;
  if (standings.dropFutureLadder(sql)) sql.exec("DELETE FROM midnight_passes WHERE day >= ?", day);
  const pass: Pass = { day, pass: "rate" };
  const { chunk, counted } = nextChunk(sql, pass);
  const pooled = chunk.flatMap((player): Ladder => {
    const rated = standings.ratingOn(sql, player, day);
    return rated?.isPooled ? [[rated.rating, 1]] : [];
  });
  const ladder = mergeHistograms([counted, pooled]);
  return finishChunk(sql, pass, chunk, ladder) ? ladder : null;
}

function hasNewDay(sql: SqlStorage, player: string, day: Day): boolean {
  const query = `SELECT 1 FROM attempts WHERE player = ?1 AND game = ?2 AND day = ?3
      AND ranked AND coalesce(merged_at, received_at) < ?4
    UNION ALL SELECT 1 FROM midnight_queue WHERE day = ?5 AND player = ?1 AND new_day LIMIT 1`;
  return column(sql, query, player, RATED_GAME, addDays(day, -1), startOf(day), day).length > 0;
}

function placePlayer(
  sql: SqlStorage,
  player: string,
  day: Day,
  ofRating: Map<number, number>,
): void {
  const before = standings.find(sql, player) ?? null;
  const isChecked = before !== null && hasNewDay(sql, player, day);
  if (before && !isChecked) return;
  const rated = standings.ratingOn(sql, player, day);
  const percentile = rated?.isPooled ? ofRating.get(rated.rating) : undefined;
  if (percentile === undefined) return;
  const { division, checks } = placingAfter(before, percentile, isChecked);
  if (division !== before?.division) {
    standings.move(sql, player, division, day);
    // Attempts that came before this job were filed under the old division.
    scores.refile(sql, player, { game: RATED_GAME, day, division });
  } else if (checks !== before.checks) {
    standings.setChecks(sql, player, checks);
  }
}

/** Whether everyone is now placed. */
export function place(sql: SqlStorage, day: Day, ladder: Ladder): boolean {
  standings.keepLadder(sql, day, ladder);
  const ofRating = percentiles(ladder);
  const pass: Pass = { day, pass: "place" };
  const { chunk } = nextChunk(sql, pass);
  for (const player of chunk) placePlayer(sql, player, day, ofRating);
  if (!finishChunk(sql, pass, chunk)) return false;
  sql.exec("DELETE FROM midnight_queue WHERE day = ?", day);
  // The other pass stays, so that a repeated call checks nobody twice.
  sql.exec("DELETE FROM midnight_passes WHERE day = ? AND pass = 'rate'", day);
  return true;
}
