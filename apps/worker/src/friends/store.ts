/** A shard's `friends` and `friend_invites`. A friendship is two rows, one in each player's shard. */
import { MOST_FRIENDS } from "@wordhand/engine/leagues";
import { column } from "../platform/sql.ts";
import type { Player } from "../players/schema.ts";
import * as players from "../players/store.ts";

export function friendsOf(sql: SqlStorage, player: string): string[] {
  return column(sql, "SELECT friend FROM friends WHERE player = ?", player);
}

export function hasRoom(friends: string[], friend: string): boolean {
  return friends.length < MOST_FRIENDS || friends.includes(friend);
}

export function add(sql: SqlStorage, player: string, friend: string): void {
  if (friend !== player) sql.exec("INSERT OR IGNORE INTO friends VALUES (?, ?)", player, friend);
}

/** Whether they were a friend. */
export function remove(sql: SqlStorage, player: string, friend: string): boolean {
  const query = "DELETE FROM friends WHERE player = ? AND friend = ? RETURNING friend";
  return column(sql, query, player, friend).length > 0;
}

/** Puts an account in the place of a guest. Gives the player's id if the two are now friends. */
export function replace(
  sql: SqlStorage,
  player: string,
  guest: string,
  account: string,
): string | null {
  if (remove(sql, player, guest)) add(sql, player, account);
  return friendsOf(sql, player).includes(account) ? player : null;
}

/** A player has several once guests have been merged into them. */
export function invitesOf(sql: SqlStorage, player: string): string[] {
  return column(sql, "SELECT invite FROM friend_invites WHERE player = ?", player);
}

export function addInvite(sql: SqlStorage, player: string, invite: string): void {
  sql.exec("INSERT OR REPLACE INTO friend_invites VALUES (?, ?)", invite, player);
}

export interface FriendList {
  friends: string[];
  invite: string;
}

/** A player's friends and invite, which becomes `fresh` if they had none or want it replaced. */
export function list(sql: SqlStorage, player: string, fresh: string, renew: boolean): FriendList {
  if (renew) sql.exec("DELETE FROM friend_invites WHERE player = ?", player);
  const [invite = fresh] = invitesOf(sql, player);
  if (invite === fresh) addInvite(sql, player, fresh);
  return { friends: friendsOf(sql, player), invite };
}

/** Whose invite it is. `key` is the invite itself, or the account that its guest has moved to. */
export function inviter(
  sql: SqlStorage,
  invite: string,
  key: string,
): Player | players.Moved | null {
  const [holder] = column(sql, "SELECT player FROM friend_invites WHERE invite = ?", invite);
  const player = key === invite ? holder : key;
  if (!player) return null;
  return players.ifHere(sql, player, ({ id, name }) => (id === holder ? { id, name } : null));
}

/** Adds a friend if there is room, and says whether there was. */
export function admit(sql: SqlStorage, player: string, friend: string): boolean {
  const room = hasRoom(friendsOf(sql, player), friend);
  if (room) add(sql, player, friend);
  return room;
}
