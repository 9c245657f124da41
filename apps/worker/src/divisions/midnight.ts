/**
 * A shard's share of a midnight: it rates its queued players, and later places them on the merged
 * ladder. Each call does one chunk, in a transaction that also takes the chunk off the queue.
 */
import { type Day, RATED_GAME, startOf } from "@wordhand/engine";
import {
  isInPool,
  type Ladder,
  PLACEMENT_DAYS,
  percentiles,
  placingAfter,
  poolStart,
  ratingOf,
} from "@wordhand/engine/divisions";
import { ratedDays } from "../attempts/history.ts";
import * as scores from "../boards/scores.ts";
import * as players from "../players/store.ts";
import * as standings from "./store.ts";

const CHUNK = 1000;
const OF_ENTRY = "day = ? AND rated = ? AND player = ?";

type Queued = { player: string; newDay: number };

function nextChunk(sql: SqlStorage, day: Day, rated: 0 | 1): Queued[] {
  const query = `SELECT player, new_day AS newDay FROM midnight_queue
    WHERE day = ? AND rated = ? LIMIT ?`;
  return sql.exec<Queued>(query, day, rated, CHUNK).toArray();
}

/** Goes by arrival times, so that a late run agrees with a punctual one. */
function ratePlayer(sql: SqlStorage, player: string, day: Day): void {
  const days = ratedDays(sql, player, startOf(day));
  if (!days[0] || players.find(sql, player)?.mergedInto) return;
  sql.exec(
    `INSERT INTO standings (player, rating, days, latest) VALUES (?, ?, ?, ?) ON CONFLICT
     DO UPDATE SET rating = excluded.rating, days = excluded.days, latest = excluded.latest`,
    ...[player, ratingOf(days.map(({ score }) => score)), days.length, days[0].day],
  );
}

/** This shard's part of the day's ladder, or `null` if there is more to rate. */
export function rate(sql: SqlStorage, day: Day): Ladder | null {
  // By the clock that stamps attempts here, so that none can join the queue afterwards.
  if (Date.now() < startOf(day)) return null;
  const chunk = nextChunk(sql, day, 0);
  for (const { player } of chunk) {
    ratePlayer(sql, player, day);
    sql.exec(`UPDATE OR REPLACE midnight_queue SET rated = 1 WHERE ${OF_ENTRY}`, day, 0, player);
  }
  if (chunk.length === CHUNK) return null;
  const query = `SELECT rating, count(*) FROM standings
    WHERE latest >= ? AND days >= ? GROUP BY rating`;
  return [...sql.exec(query, poolStart(day), PLACEMENT_DAYS).raw<[number, number]>()];
}

function placePlayer(
  sql: SqlStorage,
  { player, newDay }: Queued,
  day: Day,
  ofRating: Map<number, number>,
): void {
  const row = standings.find(sql, player);
  const percentile = row && isInPool(day, row) ? ofRating.get(row.rating) : undefined;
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
  const chunk = nextChunk(sql, day, 1);
  for (const queued of chunk) {
    placePlayer(sql, queued, day, ofRating);
    sql.exec(`DELETE FROM midnight_queue WHERE ${OF_ENTRY}`, day, 1, queued.player);
  }
  return chunk.length < CHUNK;
}
