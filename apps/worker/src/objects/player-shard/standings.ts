/** The `standings` table and this shard's copy of the `ladder`: where each player stands. */
import { addDays, type Day, dayAt, RATED_GAME } from "@wordhand/engine";
import {
  type Division,
  edgesOf,
  isInPool,
  type Ladder,
  PLACEMENT_DAYS,
  percentiles,
  poolSize,
  ratingToReach,
} from "@wordhand/engine/divisions";
import { column, first } from "../../platform/sql.ts";
import type { Standing } from "../../rpc/shapes/progress.ts";
import { countDays } from "./history.ts";

type StandingRow = {
  rating: number;
  /** How many days the rating is made of, and the latest of them. */
  days: number;
  latest: Day;
  division: Division | null;
  checks: number;
  /** The day from which `division` holds, and the division before it. */
  since: Day | null;
  previous: Division | null;
  hidden: number;
};

export function find(sql: SqlStorage, player: string): StandingRow | undefined {
  const query =
    "SELECT standings.*, hidden FROM standings JOIN players ON id = player WHERE id = ?";
  return first<StandingRow>(sql, query, player);
}

export function isPooled(day: Day, row: StandingRow): boolean {
  return !row.hidden && isInPool(day, row);
}

/** For a day that is still open. In the hour after midnight that may be yesterday. */
export function divisionOn(sql: SqlStorage, player: string, day: Day): Division | undefined {
  const query = "SELECT division, since, previous FROM standings WHERE player = ?";
  const row = first<Pick<StandingRow, "division" | "since" | "previous">>(sql, query, player);
  if (!row?.since) return undefined;
  return (day >= row.since ? row.division : row.previous) ?? undefined;
}

export function remove(sql: SqlStorage, player: string): void {
  sql.exec("DELETE FROM standings WHERE player = ?", player);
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

type Outlook = Pick<Standing, "percentile" | "up" | "down">;

const OUTSIDE_POOL: Outlook = { percentile: null, up: null, down: null };

function outlook({ rating, division }: StandingRow, ladder: Ladder): Outlook {
  const percentile = percentiles(ladder).get(rating);
  if (!division || percentile === undefined) return OUTSIDE_POOL;
  // An edge that every rating reaches is as fixed as one that none does.
  const edge = (at: number | null): Standing["up"] =>
    at === null ? null : { percentile: at, rating: ratingToReach(at, rating, ladder) || null };
  const { up, down } = edgesOf(division);
  return { percentile, up: edge(up), down: edge(down) };
}

export function standingOf(sql: SqlStorage, player: string): Standing {
  const row = find(sql, player);
  const last = lastLadder(sql);
  return {
    placementDays: countDays(sql, player, RATED_GAME, PLACEMENT_DAYS),
    rating: row?.rating ?? null,
    division: row?.division ?? null,
    pool: last ? poolSize(last.ladder) : 0,
    checks: row?.checks ?? 0,
    ...(row && last && isPooled(last.day, row) ? outlook(row, last.ladder) : OUTSIDE_POOL),
    lastMove:
      row?.since && row.division ? { day: row.since, from: row.previous, to: row.division } : null,
  };
}
