/** A shard's `sessions`. */
import { column, first } from "../platform/sql.ts";
import * as players from "../players/store.ts";
import * as jobs from "./jobs.ts";
import * as secrets from "./secrets.ts";

/** A sign-in: the hash of its new token, and whoever the device was playing as before. */
export interface Entry {
  token: ArrayBuffer;
  guest?: jobs.GuestToken;
}

/** Also notes the merge of the device's guest, so that the two happen together or not at all. */
export function open(sql: SqlStorage, player: string, { token, guest }: Entry): void {
  sql.exec("INSERT OR IGNORE INTO sessions VALUES (?, ?, ?)", token, player, Date.now());
  if (guest) jobs.add(sql, player, { kind: "merge", guest });
}

/** The token's player, who may have been merged since. */
export function playerOf(sql: SqlStorage, token: ArrayBuffer): players.PlayerRow | undefined {
  const query = `SELECT ${players.COLUMNS} FROM players
    WHERE id = (SELECT player FROM sessions WHERE token_hash = ?)`;
  return first<players.PlayerRow>(sql, query, token);
}

export function startTimes(sql: SqlStorage, player: string): number[] {
  return column<number>(sql, "SELECT created_at FROM sessions WHERE player = ? ORDER BY 1", player);
}

export function close(sql: SqlStorage, token: ArrayBuffer): void {
  sql.exec("DELETE FROM sessions WHERE token_hash = ?", token);
}

/** Also ends whatever would let a device straight back in, and merged guests' tokens. */
export function closeAll(sql: SqlStorage, row: players.PlayerRow): void {
  sql.exec("DELETE FROM sessions WHERE player = ?", row.id);
  secrets.revokeShortLived(sql, row.id);
  players.update(sql, { ...row, signedOutAt: Date.now() });
}
