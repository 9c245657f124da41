/** The `sessions` table. */

import { column, first } from "../../../platform/sql.ts";
import type { NewSession, Passkey, Secret, SecretUse } from "../../../rpc/shapes/accounts.ts";
import type { Sender } from "../../../rpc/shapes/attempts.ts";
import { type Forwarding, isMoved, type Player } from "../../../rpc/shapes/players.ts";
import * as jobs from "../jobs.ts";
import * as credentials from "./credentials.ts";
import * as players from "./players.ts";

/** Also notes the merge of the device's guest, so that the two happen together or not at all. */
export function open(sql: SqlStorage, player: string, { token, guest }: NewSession): void {
  sql.exec("INSERT OR IGNORE INTO sessions VALUES (?, ?, ?)", token, player, Date.now());
  if (guest) jobs.add(sql, player, { kind: "merge", guest });
}

/** The token's player, who may have been merged since. */
export function playerOf(sql: SqlStorage, token: ArrayBuffer): players.PlayerRow | undefined {
  const query = `SELECT ${players.COLUMNS} FROM players
    WHERE id = (SELECT player FROM sessions WHERE token_hash = ?)`;
  return first<players.PlayerRow>(sql, query, token);
}

/** Play is sent on after a merge, unless the account has signed out everywhere since. */
export function senderOf(sql: SqlStorage, sender: Sender): Player | Forwarding | null {
  const isSentOn = isMoved(sender);
  const row = isSentOn ? players.find(sql, sender.movedTo) : playerOf(sql, sender);
  if (!row) return null;
  const mergedAt = isSentOn ? sender.mergedAt : (row.mergedAt ?? 0);
  if (row.mergedInto) return { movedTo: row.mergedInto, mergedAt };
  return row.deleted || (isSentOn && row.signedOutAt >= mergedAt) ? null : row;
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
  credentials.revokeShortLived(sql, row.id);
  players.update(sql, { ...row, signedOutAt: Date.now() });
}

/** The Worker has checked the passkey's signature and spent its challenge. */
export function enterByPasskey(
  sql: SqlStorage,
  player: string,
  passkey: Passkey,
  session: NewSession,
): Player | null {
  if (!credentials.notePasskeyUse(sql, player, passkey)) return null;
  open(sql, player, session);
  return players.byId(sql, player);
}

/** Whoever signs in with an unsaved code has plainly saved it. A merged guest's opens nothing. */
function saveIfUnsaved(sql: SqlStorage, hash: ArrayBuffer): void {
  const player = credentials.holder(sql, { kind: "unsaved-recovery", hash });
  if (player && !players.find(sql, player)?.mergedInto) credentials.saveCode(sql, player, hash);
}

/** Signs in with a recovery code, which goes on working until `next` has been saved. */
export function enterKeepingCode(
  sql: SqlStorage,
  hash: ArrayBuffer,
  session: NewSession,
  next: ArrayBuffer,
): Player | null {
  saveIfUnsaved(sql, hash);
  const player = credentials.holder(sql, { kind: "recovery", hash });
  if (!player) return null;
  credentials.issue(sql, player, { kind: "unsaved-recovery", hash: next });
  open(sql, player, session);
  return players.byId(sql, player);
}

/** Spends a recovery code or a device link. `next` is the code that takes a spent one's place. */
export function enterBySecret(
  sql: SqlStorage,
  secret: SecretUse,
  session: NewSession,
  next?: Secret,
): Player | null {
  if (secret.kind === "recovery") saveIfUnsaved(sql, secret.hash);
  const player = credentials.spend(sql, secret);
  if (!player) return null;
  if (next) credentials.issue(sql, player, next);
  open(sql, player, session);
  return players.byId(sql, player);
}
