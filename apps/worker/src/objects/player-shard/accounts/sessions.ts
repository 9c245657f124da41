/** The `sessions` table. A deleted player's rows stay, so that their other devices can be told. */

import { column, first } from "../../../platform/sql.ts";
import type { NewSession, Proof, TokenHolder } from "../../../rpc/shapes/accounts.ts";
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

export function holderOf(sql: SqlStorage, token: ArrayBuffer): TokenHolder | null {
  const row = playerOf(sql, token);
  if (!row || (row.mergedInto && !row.deleted)) return null;
  const player = { id: row.id, name: row.name };
  if (row.deleted) return { player, is: "deleted" };
  return { player, is: credentials.accountOf(sql, row.id) ? "account" : "guest" };
}

/** `everywhere` also ends whatever would let a device straight back in, and merged guests' tokens. */
export function close(sql: SqlStorage, token: ArrayBuffer, where: "here" | "everywhere"): void {
  const row = playerOf(sql, token);
  sql.exec("DELETE FROM sessions WHERE token_hash = ?", token);
  if (!row || where === "here") return;
  sql.exec("DELETE FROM sessions WHERE player = ?", row.id);
  credentials.revokeShortLived(sql, row.id);
  players.update(sql, { ...row, signedOutAt: Date.now() });
}

/** Whoever signs in with a code has plainly saved it. It goes on working until `next` is saved. */
function proveByCode(sql: SqlStorage, hash: ArrayBuffer, next: ArrayBuffer): string | undefined {
  const player = credentials.codeHolder(sql, hash);
  if (!player || players.find(sql, player)?.mergedInto) return undefined;
  credentials.saveCode(sql, player, hash);
  credentials.issue(sql, player, { kind: "unsaved-recovery", hash: next });
  return player;
}

function prove(sql: SqlStorage, proof: Proof): string | undefined {
  if (proof.by === "code") return proveByCode(sql, proof.hash, proof.next);
  if (proof.by === "link") return credentials.spend(sql, proof.link);
  return credentials.notePasskeyUse(sql, proof.player, proof.passkey) ? proof.player : undefined;
}

export function signIn(sql: SqlStorage, proof: Proof, session: NewSession): Player | null {
  const player = prove(sql, proof);
  if (!player) return null;
  open(sql, player, session);
  return players.byId(sql, player);
}
