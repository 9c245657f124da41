/**
 * A shard's `memberships` and `founded_leagues`. A membership is noted before the league is joined,
 * so the notes cover every league that has the player, and perhaps one that does not.
 */
import { MOST_LEAGUES } from "@wordhand/engine/leagues";
import { column } from "../platform/sql.ts";

export function leaguesOf(sql: SqlStorage, player: string): string[] {
  return column(sql, "SELECT league FROM memberships WHERE player = ? ORDER BY noted_at", player);
}

export function note(sql: SqlStorage, player: string, league: string): void {
  sql.exec("INSERT OR IGNORE INTO memberships VALUES (?, ?, ?)", player, league, Date.now());
}

export interface Reserved {
  player: string;
  room: boolean;
}

/** Notes a membership if the player has room for it. */
export function reserve(sql: SqlStorage, player: string, league: string): Reserved {
  const leagues = leaguesOf(sql, player);
  const room = leagues.length < MOST_LEAGUES || leagues.includes(league);
  if (room) note(sql, player, league);
  return { player, room };
}

/** A league's id names the shard that records it, so that a made-up invite can wake no object. */
export function found(sql: SqlStorage, player: string, league: string): Reserved {
  const reserved = reserve(sql, player, league);
  if (reserved.room) sql.exec("INSERT OR IGNORE INTO founded_leagues VALUES (?)", league);
  return reserved;
}

export function wasFounded(sql: SqlStorage, league: string): boolean {
  return column(sql, "SELECT id FROM founded_leagues WHERE id = ?", league).length > 0;
}

/** Spares a note that is younger than `ageMs`, whose league may be being joined. */
export function drop(sql: SqlStorage, player: string, league: string, ageMs: number): void {
  const query = "DELETE FROM memberships WHERE player = ? AND league = ? AND noted_at <= ?";
  sql.exec(query, player, league, Date.now() - ageMs);
}
