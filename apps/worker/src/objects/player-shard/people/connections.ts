/**
 * The tables of a player's friends and mini-leagues. A friendship is two rows, one in each player's
 * shard. A membership is stored before the league is joined, so the rows cover every league that has
 * the player, and perhaps one that does not.
 */

import { MOST_LEAGUES } from "@wordhand/engine/leagues";
import { column } from "../../../platform/sql.ts";
import {
  type Connections,
  type FriendList,
  hasRoomForFriend,
  type Moved,
  type Player,
  type Reserved,
} from "../../../rpc/shapes/players.ts";
import * as players from "../accounts/players.ts";

export function friendsOf(sql: SqlStorage, player: string): string[] {
  return column(sql, "SELECT friend FROM friends WHERE player = ?", player);
}

/** False if room is `needed` and the player has none. */
export function addFriend(
  sql: SqlStorage,
  player: string,
  friend: string,
  room: "needed" | "any" = "any",
): boolean {
  if (room === "needed" && !hasRoomForFriend(friendsOf(sql, player), friend)) return false;
  if (friend !== player) sql.exec("INSERT OR IGNORE INTO friends VALUES (?, ?)", player, friend);
  return true;
}

/**
 * Ends a friendship, or passes it to the `account` that a guest was merged into. Gives the player's
 * id if they are now that account's friend.
 */
export function endFriendship(
  sql: SqlStorage,
  player: string,
  friend: string,
  account?: string,
): string | null {
  const query = "DELETE FROM friends WHERE player = ? AND friend = ? RETURNING friend";
  const wasFriend = column(sql, query, player, friend).length > 0;
  if (!account) return null;
  if (wasFriend) addFriend(sql, player, account);
  return friendsOf(sql, player).includes(account) ? player : null;
}

/** A player has several once guests have been merged into them. */
export function invitesOf(sql: SqlStorage, player: string): string[] {
  return column(sql, "SELECT invite FROM friend_invites WHERE player = ?", player);
}

export function addInvite(sql: SqlStorage, player: string, invite: string): void {
  sql.exec("INSERT OR REPLACE INTO friend_invites VALUES (?, ?)", invite, player);
}

/** A player's friends and invite, which becomes `fresh` if they had none or want it replaced. */
export function friendList(
  sql: SqlStorage,
  player: string,
  fresh: string,
  renew: boolean,
): FriendList {
  if (renew) sql.exec("DELETE FROM friend_invites WHERE player = ?", player);
  const [invite = fresh] = invitesOf(sql, player);
  if (invite === fresh) addInvite(sql, player, fresh);
  return { friends: friendsOf(sql, player), invite };
}

/** Whose invite it is. `key` is the invite itself, or the account that its guest has moved to. */
export function inviter(sql: SqlStorage, invite: string, key: string): Player | Moved | null {
  const [holder] = column(sql, "SELECT player FROM friend_invites WHERE invite = ?", invite);
  const player = key === invite ? holder : key;
  if (!player) return null;
  return players.ifHere(sql, player, ({ id, name }) => (id === holder ? { id, name } : null));
}

function leaguesOf(sql: SqlStorage, player: string): string[] {
  return column(sql, "SELECT league FROM memberships WHERE player = ? ORDER BY noted_at", player);
}

export function addMembership(sql: SqlStorage, player: string, league: string): void {
  sql.exec("INSERT OR IGNORE INTO memberships VALUES (?, ?, ?)", player, league, Date.now());
}

/** Stores a membership if the player has room for it, and records a league that they are founding. */
export function reserveLeague(
  sql: SqlStorage,
  player: string,
  league: string,
  as: "founder" | "member",
): Reserved {
  const leagues = leaguesOf(sql, player);
  if (leagues.length >= MOST_LEAGUES && !leagues.includes(league)) return { player, room: false };
  addMembership(sql, player, league);
  if (as === "founder") sql.exec("INSERT OR IGNORE INTO founded_leagues VALUES (?)", league);
  return { player, room: true };
}

/** A league's id names the shard that records it, so that a made-up invite can wake no object. */
export function wasFounded(sql: SqlStorage, league: string): boolean {
  return column(sql, "SELECT id FROM founded_leagues WHERE id = ?", league).length > 0;
}

/** Spares a membership that is younger than `ageMs`, whose league may be being joined. */
export function dropMembership(
  sql: SqlStorage,
  player: string,
  league: string,
  ageMs: number,
): void {
  const query = "DELETE FROM memberships WHERE player = ? AND league = ? AND noted_at <= ?";
  sql.exec(query, player, league, Date.now() - ageMs);
}

export function connectionsOf(sql: SqlStorage, player: string): Connections {
  const aliases = players.aliasesOf(sql, player);
  return { player, aliases, friends: friendsOf(sql, player), leagues: leaguesOf(sql, player) };
}

/** Forgets this side of them, once the other side has been told. */
export function forgetConnections(sql: SqlStorage, player: string): void {
  sql.exec("DELETE FROM friends WHERE player = ?", player);
  sql.exec("DELETE FROM memberships WHERE player = ?", player);
}
