/**
 * Where each player stands: the `standings` table of those who have been placed, and this shard's copy
 * of the `ladder`. A rating is not stored, since reading the attempts costs far less than a daily write.
 */
import { addDays, type Day, dayAt, playersIn, RATED_GAME, rankOf, startOf } from "@wordhand/engine";
import {
  type Division,
  edgesOf,
  isInPool,
  type Ladder,
  PLACEMENT_DAYS,
  percentiles,
  ratingOf,
  ratingToReach,
} from "@wordhand/engine/divisions";
import { column, first } from "../../../platform/sql.ts";
import type { Standing } from "../../../rpc/shapes/progress.ts";
import * as players from "../accounts/players.ts";
import { countDays, ratedDays } from "../play/history.ts";

type StandingRow = {
  division: Division;
  checks: number;
  /** The day from which `division` holds, and the division before it. */
  since: Day;
  previous: Division | null;
};

export function find(sql: SqlStorage, player: string): StandingRow | undefined {
  const query = "SELECT division, checks, since, previous FROM standings WHERE player = ?";
  return first<StandingRow>(sql, query, player);
}

/** As of a day's start. It goes by arrival times, so that a late midnight agrees with a punctual one. */
export function ratingOn(
  sql: SqlStorage,
  player: string,
  day: Day,
): { rating: number; isPooled: boolean } | undefined {
  const days = ratedDays(sql, player, startOf(day));
  if (!days[0]) return undefined;
  return {
    rating: ratingOf(days.map(({ score }) => score)),
    isPooled: isInPool(day, { days: days.length, latest: days[0].day }),
  };
}

/** For a day that is still open. In the hour after midnight that may be yesterday. */
export function divisionOn(sql: SqlStorage, player: string, day: Day): Division | undefined {
  const row = find(sql, player);
  if (!row) return undefined;
  return day >= row.since ? row.division : (row.previous ?? undefined);
}

export function move(sql: SqlStorage, player: string, division: Division, since: Day): void {
  sql.exec(
    `INSERT INTO standings (player, division, since) VALUES (?, ?, ?) ON CONFLICT
     DO UPDATE SET previous = division, division = excluded.division, since = excluded.since, checks = 0`,
    ...[player, division, since],
  );
}

export function setChecks(sql: SqlStorage, player: string, checks: number): void {
  sql.exec("UPDATE standings SET checks = ? WHERE player = ?", checks, player);
}

/** Gives an account a merged guest's division, unless it has its own. Says whether it did. */
export function adopt(sql: SqlStorage, account: string, row: StandingRow): boolean {
  const query = `INSERT OR IGNORE INTO standings (player, division, checks, since, previous)
    VALUES (?, ?, ?, ?, ?) RETURNING player`;
  return column(sql, query, account, row.division, row.checks, row.since, row.previous).length > 0;
}

function lastLadder(sql: SqlStorage): { day: Day; ladder: Ladder } | undefined {
  const row = first<{ day: Day; ladder: string }>(sql, "SELECT day, ladder FROM ladder");
  return row && { day: row.day, ladder: JSON.parse(row.ladder) };
}

/** Forgets a ladder that was kept while the clock was fast, and says whether there was one. */
export function dropFutureLadder(sql: SqlStorage): boolean {
  const tomorrow = addDays(dayAt(Date.now()), 1);
  return column(sql, "DELETE FROM ladder WHERE day > ? RETURNING day", tomorrow).length > 0;
}

export function keepLadder(sql: SqlStorage, day: Day, ladder: Ladder): void {
  sql.exec(
    `INSERT INTO ladder VALUES (1, ?, ?)
     ON CONFLICT DO UPDATE SET day = excluded.day, ladder = excluded.ladder WHERE excluded.day > day`,
    ...[day, JSON.stringify(ladder)],
  );
}

type Outlook = Pick<Standing, "rank" | "percentile" | "up" | "down">;

const OUTSIDE_POOL: Outlook = { rank: null, percentile: null, up: null, down: null };

function outlook(rating: number, division: Division, ladder: Ladder): Outlook {
  const percentile = percentiles(ladder).get(rating);
  if (percentile === undefined) return OUTSIDE_POOL;
  // An edge that every rating reaches is as fixed as one that none does.
  const edge = (at: number | null): Standing["up"] =>
    at === null ? null : { percentile: at, rating: ratingToReach(at, rating, ladder) || null };
  const { up, down } = edgesOf(division);
  return { rank: rankOf(rating, ladder), percentile, up: edge(up), down: edge(down) };
}

export function standingOf(sql: SqlStorage, player: string): Standing {
  const row = find(sql, player);
  const { day, ladder } = lastLadder(sql) ?? { day: dayAt(Date.now()), ladder: [] };
  const rated = ratingOn(sql, player, day);
  const tomorrow = addDays(dayAt(Date.now()), 1);
  const isRanked = row && rated?.isPooled && !players.find(sql, player)?.hidden;
  return {
    placementDays: countDays(sql, player, RATED_GAME, PLACEMENT_DAYS),
    rating: rated?.rating ?? null,
    division: row?.division ?? null,
    pool: playersIn(ladder),
    checks: row?.checks ?? 0,
    rejoins: Boolean(row && !rated?.isPooled && ratingOn(sql, player, tomorrow)?.isPooled),
    ...(isRanked ? outlook(rated.rating, row.division, ladder) : OUTSIDE_POOL),
    lastMove: row ? { day: row.since, from: row.previous, to: row.division } : null,
  };
}
