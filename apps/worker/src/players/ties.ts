import { friendsOf } from "../friends/store.ts";
import { leaguesOf } from "../leagues/memberships.ts";

/** A player's id, with the ids of their friends and mini-leagues. */
export interface Ties {
  player: string;
  friends: string[];
  leagues: string[];
}

export function tiesOf(sql: SqlStorage, player: string): Ties {
  return { player, friends: friendsOf(sql, player), leagues: leaguesOf(sql, player) };
}

/** Forgets this side of them, once the other side has been told. */
export function forgetTies(sql: SqlStorage, player: string): void {
  sql.exec("DELETE FROM friends WHERE player = ?", player);
  sql.exec("DELETE FROM memberships WHERE player = ?", player);
}
