/**
 * A shard's share of a midnight: it rates the players who are due, and later places them on the merged
 * ladder. Each call does one chunk, in a transaction that also notes how far it got.
 *
 * Writing a row costs a thousand times what reading one does, so those who played a day on that day
 * are found by their attempts. Only the rest go in `midnight_queue`.
 */

import { addDays, type Day, dayAt, RATED_GAME, startOf } from "@wordhand/engine";
import {
  type Ladder,
  PLACEMENT_DAYS,
  percentiles,
  placingAfter,
  poolStart,
  ratingOf,
} from "@wordhand/engine/divisions";
import { column } from "../../platform/sql.ts";
import { ratedDays } from "./history.ts";
import * as players from "./players.ts";
import * as scores from "./scores.ts";
import * as standings from "./standings.ts";

const CHUNK = 1000;

type Due = { player: string; newDay: number };

/** Has the next midnight rate a player whose score changed after its day, or by a merge. */
export function queue(
  sql: SqlStorage,
  player: string,
  { now, newDay }: { now: number; newDay: boolean },
): void {
  sql.exec(
    `INSERT INTO midnight_queue (day, player, new_day) VALUES (?, ?, ?)
     ON CONFLICT DO UPDATE SET new_day = 1 WHERE excluded.new_day > new_day`,
    ...[addDays(dayAt(now), 1), player, Number(newDay)],
  );
}

function dueAfter(sql: SqlStorage, day: Day, reached: string): Due[] {
  const query = `SELECT id AS player, coalesce(
      (SELECT 1 FROM attempts WHERE player = players.id AND game = ? AND day = ?
        AND ranked AND coalesce(merged_at, received_at) < ?),
      (SELECT new_day FROM midnight_queue WHERE day = ? AND player = players.id)
    ) AS newDay FROM players WHERE id > ? AND newDay NOT NULL ORDER BY id LIMIT ?`;
  const values = [RATED_GAME, addDays(day, -1), startOf(day), day, reached, CHUNK];
  return sql.exec<Due>(query, ...values).toArray();
}

/** Takes one of a midnight's passes a chunk further, and says whether it is over. */
function advance(
  sql: SqlStorage,
  { day, pass }: { day: Day; pass: "rate" | "place" },
  visit: (due: Due) => void,
): boolean {
  const query = "SELECT reached FROM midnight_passes WHERE day = ? AND pass = ?";
  const chunk = dueAfter(sql, day, column(sql, query, day, pass)[0] ?? "");
  for (const due of chunk) visit(due);
  const last = chunk.at(-1)?.player;
  if (last) sql.exec("INSERT OR REPLACE INTO midnight_passes VALUES (?, ?, ?)", day, pass, last);
  return chunk.length < CHUNK;
}

/** For a midnight that is over. Its passes stay, so that a repeated call changes nothing. */
function clearQueue(sql: SqlStorage, day: Day): void {
  sql.exec("DELETE FROM midnight_queue WHERE day = ?", day);
}

/** Goes by arrival times, so that a late run agrees with a punctual one. */
function ratePlayer(sql: SqlStorage, player: string, day: Day): void {
  const days = ratedDays(sql, player, startOf(day));
  const row = players.find(sql, player);
  if (!days[0] || row?.mergedInto || row?.deleted) return;
  sql.exec(
    `INSERT INTO standings (player, rating, days, latest) VALUES (?, ?, ?, ?) ON CONFLICT
     DO UPDATE SET rating = excluded.rating, days = excluded.days, latest = excluded.latest`,
    ...[player, ratingOf(days.map(({ score }) => score)), days.length, days[0].day],
  );
}

/** This shard's part of the day's ladder, or `null` if there is more to rate. */
export function rate(sql: SqlStorage, day: Day): Ladder | null {
  // By the clock that stamps attempts here, so that none can fall due afterwards.
  if (Date.now() < startOf(day)) return null;
  if (standings.dropFutureLadder(sql)) sql.exec("DELETE FROM midnight_passes WHERE day >= ?", day);
  const isRated = advance(sql, { day, pass: "rate" }, ({ player }) => ratePlayer(sql, player, day));
  if (!isRated) return null;
  const query = `SELECT rating, count(*) FROM standings
    WHERE latest >= ? AND days >= ? AND player NOT IN (SELECT id FROM players WHERE hidden)
    GROUP BY rating`;
  return [...sql.exec(query, poolStart(day), PLACEMENT_DAYS).raw<[number, number]>()];
}

function placePlayer(
  sql: SqlStorage,
  { player, newDay }: Due,
  day: Day,
  ofRating: Map<number, number>,
): void {
  const row = standings.find(sql, player);
  const percentile = row && standings.isPooled(day, row) ? ofRating.get(row.rating) : undefined;
  if (!row || percentile === undefined) return;
  const before = row.division && { division: row.division, checks: row.checks };
  const { division, checks } = placingAfter(before, percentile, newDay === 1);
  if (division !== row.division) {
    sql.exec(
      "UPDATE standings SET previous = division, division = ?, since = ?, checks = ? WHERE player = ?",
      ...[division, day, checks, player],
    );
    // Attempts that came before this job were filed under the old division.
    scores.refile(sql, player, { game: RATED_GAME, day, division });
  } else if (checks !== row.checks) {
    sql.exec("UPDATE standings SET checks = ? WHERE player = ?", checks, player);
  }
}

/** Whether everyone is now placed. */
export function place(sql: SqlStorage, day: Day, ladder: Ladder): boolean {
  standings.keepLadder(sql, day, ladder);
  const ofRating = percentiles(ladder);
  const isPlaced = advance(sql, { day, pass: "place" }, (due) =>
    placePlayer(sql, due, day, ofRating),
  );
  if (isPlaced) clearQueue(sql, day);
  return isPlaced;
}
