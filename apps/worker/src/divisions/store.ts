/** A shard's `standings`, and its copy of the `ladder`. */
import type { Day } from "@wordhand/engine";
import type { Division, Ladder } from "@wordhand/engine/divisions";
import { first } from "../platform/sql.ts";

export type StandingRow = {
  rating: number;
  /** How many days the rating is made of, and the latest of them. */
  days: number;
  latest: Day;
  division: Division | null;
  checks: number;
  /** The day from which `division` holds, and the division before it. */
  since: Day | null;
  previous: Division | null;
};

export function find(sql: SqlStorage, player: string): StandingRow | undefined {
  return first<StandingRow>(sql, "SELECT * FROM standings WHERE player = ?", player);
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

export function lastLadder(sql: SqlStorage): { day: Day; ladder: Ladder } | undefined {
  const row = first<{ day: Day; ladder: string }>(sql, "SELECT day, ladder FROM ladder");
  return row && { day: row.day, ladder: JSON.parse(row.ladder) };
}

export function keepLadder(sql: SqlStorage, day: Day, ladder: Ladder): void {
  sql.exec(
    `INSERT INTO ladder VALUES (1, ?, ?)
     ON CONFLICT DO UPDATE SET day = excluded.day, ladder = excluded.ladder WHERE excluded.day > day`,
    ...[day, JSON.stringify(ladder)],
  );
}
