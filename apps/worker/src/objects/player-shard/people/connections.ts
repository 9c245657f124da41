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

export function addFriend(sql: SqlStorage, player: string, friend: string): void {
  if (friend !== player) sql.exec("INSERT OR IGNORE INTO friends VALUES (?, ?)", player, friend);
}

/** Whether they were a friend. */
export function removeFriend(sql: SqlStorage, player: string, friend: string): boolean {
  const query = "DELETE FROM friends WHERE player = ? AND friend = ? RETURNING friend";
  return column(sql, query, player, friend).length > 0;
}

/** Puts an account in the place of a guest. Gives the player's id if the two are now friends. */
export function replaceFriend(
  sql: SqlStorage,
  player: string,
  guest: string,
  account: string,
): string | null {
  if (removeFriend(sql, player, guest)) addFriend(sql, player, account);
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

/** Adds a friend if there is room, and says whether there was. */
export function admitFriend(sql: SqlStorage, player: string, friend: string): boolean {
  const room = hasRoomForFriend(friendsOf(sql, player), friend);
  if (room) addFriend(sql, player, friend);
  return room;
}

function leaguesOf(sql: SqlStorage, player: string): string[] {
  return column(sql, "SELECT league FROM memberships WHERE player = ? ORDER BY noted_at", player);
}

export function addMembership(sql: SqlStorage, player: string, league: string): void {
  sql.exec("INSERT OR IGNORE INTO memberships VALUES (?, ?, ?)", player, league, Date.now());
}

/** Stores a membership if the player has room for it. */
export function reserveLeague(sql: SqlStorage, player: string, league: string): Reserved {
  const leagues = leaguesOf(sql, player);
  const room = leagues.length < MOST_LEAGUES || leagues.includes(league);
  if (room) addMembership(sql, player, league);
  return { player, room };
}

/** A league's id names the shard that records it, so that a made-up invite can wake no object. */
export function foundLeague(sql: SqlStorage, player: string, league: string): Reserved {
  const reserved = reserveLeague(sql, player, league);
  if (reserved.room) sql.exec("INSERT OR IGNORE INTO founded_leagues VALUES (?)", league);
  return reserved;
}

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
