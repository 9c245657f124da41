/** Where a player stands, as they are told it. */
import { RATED_GAME } from "@wordhand/engine";
import {
  edgesOf,
  isInPool,
  type Ladder,
  PLACEMENT_DAYS,
  percentiles,
  poolSize,
  ratingToReach,
} from "@wordhand/engine/divisions";
import { completedDays } from "../attempts/history.ts";
import type { Standing } from "./schema.ts";
import * as standings from "./store.ts";

type Outlook = Pick<Standing, "percentile" | "up" | "down">;

const OUTSIDE_POOL: Outlook = { percentile: null, up: null, down: null };

function outlook({ rating, division }: standings.StandingRow, ladder: Ladder): Outlook {
  const percentile = percentiles(ladder).get(rating);
  if (!division || percentile === undefined) return OUTSIDE_POOL;
  // An edge that every rating reaches is as fixed as one that none does.
  const edge = (at: number | null): Standing["up"] =>
    at === null ? null : { percentile: at, rating: ratingToReach(at, rating, ladder) || null };
  const { up, down } = edgesOf(division);
  return { percentile, up: edge(up), down: edge(down) };
}

function placementDays(sql: SqlStorage, player: string): number {
  let days = 0;
  for (const _ of completedDays(sql, player, RATED_GAME)) if (++days === PLACEMENT_DAYS) break;
  return days;
}

export function standingOf(sql: SqlStorage, player: string): Standing {
  const row = standings.find(sql, player);
  const last = standings.lastLadder(sql);
  return {
    placementDays: placementDays(sql, player),
    rating: row?.rating ?? null,
    division: row?.division ?? null,
    pool: last ? poolSize(last.ladder) : 0,
    checks: row?.checks ?? 0,
    ...(row && last && isInPool(last.day, row) ? outlook(row, last.ladder) : OUTSIDE_POOL),
    lastMove:
      row?.since && row.division ? { day: row.since, from: row.previous, to: row.division } : null,
  };
}
