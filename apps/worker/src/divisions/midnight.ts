/**
 * A shard's share of a midnight: it rates the players who are due, and later places them on the merged
 * ladder. Each call does one chunk, in a transaction that also notes how far it got.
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
import { advance, clearQueue, type Due } from "./due.ts";
import * as standings from "./store.ts";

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
  // By the clock that stamps attempts here, so that none can fall due afterwards.
  if (Date.now() < startOf(day)) return null;
  const isRated = advance(sql, { day, pass: "rate" }, ({ player }) => ratePlayer(sql, player, day));
  if (!isRated) return null;
  const query = `SELECT rating, count(*) FROM standings
    WHERE latest >= ? AND days >= ? GROUP BY rating`;
  return [...sql.exec(query, poolStart(day), PLACEMENT_DAYS).raw<[number, number]>()];
}

function placePlayer(
  sql: SqlStorage,
  { player, newDay }: Due,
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
  const isPlaced = advance(sql, { day, pass: "place" }, (due) =>
    placePlayer(sql, due, day, ofRating),
  );
  if (isPlaced) clearQueue(sql, day);
  return isPlaced;
}
