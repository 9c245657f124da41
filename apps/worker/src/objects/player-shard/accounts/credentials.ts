/**
 * The `secrets` and `passkeys` tables. Secrets are the hashes of recovery codes, device links and
 * passkey challenges. An account is a player with a passkey or a recovery code.
 */

import { column, first } from "../../../platform/sql.ts";
import { isoTime } from "../../../platform/time.ts";
import {
  MOST_PASSKEYS,
  type Passkey,
  type Secret,
  type SecretUse,
  SHORT_LIFE_MS,
} from "../../../rpc/shapes/accounts.ts";
import type { Passkeys, Profile } from "../../../rpc/shapes/players.ts";

/** A sign-in challenge is issued before anyone is known. */
export const NOBODY = "";

const LIVE = "hash = ? AND kind = ? AND coalesce(expires_at > ?, true)";

const CODES = "player = ? AND kind IN ('recovery', 'unsaved-recovery')";

/** A program that signs in again and again, and saves no code, must not fill the table. */
const MOST_UNSAVED_CODES = 50;

/** Adds a secret, which ends no other. Gives the time at which it was issued. */
export function issue(sql: SqlStorage, player: string, { kind, hash }: Secret): number {
  const now = Date.now();
  const isCode = kind === "unsaved-recovery";
  const [last = 0] = isCode
    ? column<number>(sql, `SELECT number FROM secrets WHERE ${CODES} ORDER BY 1 DESC`, player)
    : [];
  sql.exec("DELETE FROM secrets WHERE expires_at <= ?", now);
  sql.exec(
    "INSERT OR IGNORE INTO secrets (hash, kind, player, expires_at, number) VALUES (?, ?, ?, ?, ?)",
    ...[hash, kind, player, isCode ? null : now + SHORT_LIFE_MS, last + 1],
  );
  if (isCode) {
    const query = "DELETE FROM secrets WHERE player = ? AND kind = ? AND number <= ?";
    sql.exec(query, player, kind, last + 1 - MOST_UNSAVED_CODES);
  }
  return now;
}

/** Whose secret it is, if it can still be spent. */
export function holder(sql: SqlStorage, { kind, hash }: Secret): string | undefined {
  const query = `SELECT player FROM secrets WHERE ${LIVE} AND spent_by IS NULL`;
  return column(sql, query, hash, kind, Date.now())[0];
}

/** Uses up a link or a challenge, and says whose it was. */
export function spend(sql: SqlStorage, { kind, hash, claim }: SecretUse): string | undefined {
  return column(
    sql,
    `UPDATE secrets SET spent_by = ? WHERE ${LIVE} AND coalesce(spent_by = ?, true) RETURNING player`,
    ...[claim, hash, kind, Date.now(), claim],
  )[0];
}

/** Whose recovery code it is, saved or not. */
export function codeHolder(sql: SqlStorage, hash: ArrayBuffer): string | undefined {
  return holder(sql, { kind: "recovery", hash }) ?? holder(sql, { kind: "unsaved-recovery", hash });
}

/** Marks a player's recovery code as saved, which ends their earlier ones. False if it is not theirs. */
export function saveCode(sql: SqlStorage, player: string, hash: ArrayBuffer): boolean {
  if (codeHolder(sql, hash) !== player) return false;
  sql.exec(
    `DELETE FROM secrets WHERE ${CODES} AND number < (SELECT number FROM secrets WHERE hash = ?)`,
    ...[player, hash],
  );
  sql.exec("UPDATE secrets SET kind = 'recovery' WHERE hash = ? AND kind != 'recovery'", hash);
  return true;
}

/** Ends links and challenges, and leaves recovery codes. */
export function revokeShortLived(sql: SqlStorage, player: string): void {
  sql.exec("DELETE FROM secrets WHERE player = ? AND expires_at IS NOT NULL", player);
}

export function passkeysOf(sql: SqlStorage, player: string): Passkeys {
  const query = "SELECT id, created_at AS at FROM passkeys WHERE player = ? ORDER BY created_at";
  const rows = sql.exec<{ id: string; at: number }>(query, player).toArray();
  return { passkeys: rows.map(({ id, at }) => ({ id, createdAt: isoTime(at) })) };
}

export function accountOf(sql: SqlStorage, player: string): Profile["account"] {
  const passkeys = passkeysOf(sql, player).passkeys.length;
  const query = "SELECT kind FROM secrets WHERE player = ? AND spent_by IS NULL";
  const kinds = column<Secret["kind"]>(sql, query, player);
  const recoveryCode = kinds.includes("recovery");
  const unsaved = kinds.includes("unsaved-recovery") && { unsavedCode: true as const };
  return passkeys > 0 || recoveryCode ? { passkeys, recoveryCode, ...unsaved } : null;
}

export function findPasskey(sql: SqlStorage, player: string, id: string): Passkey | undefined {
  const query =
    "SELECT id, public_key AS publicKey, counter FROM passkeys WHERE player = ? AND id = ?";
  return first<Passkey>(sql, query, player, id);
}

export function addPasskey(
  sql: SqlStorage,
  player: string,
  challenge: SecretUse,
  { id, publicKey, counter }: Passkey,
): Passkeys | "stale" | "full" {
  if (passkeysOf(sql, player).passkeys.length >= MOST_PASSKEYS) return "full";
  if (spend(sql, challenge) !== player) return "stale";
  const query = "INSERT OR IGNORE INTO passkeys VALUES (?, ?, ?, ?, ?)";
  sql.exec(query, player, id, publicKey, counter, Date.now());
  return passkeysOf(sql, player);
}

/** Refuses to remove an account's only way in. */
export function removePasskey(sql: SqlStorage, player: string, id: string): "removed" | "last" {
  const account = accountOf(sql, player);
  if (account?.passkeys === 1 && !account.recoveryCode && findPasskey(sql, player, id))
    return "last";
  sql.exec("DELETE FROM passkeys WHERE player = ? AND id = ?", player, id);
  return "removed";
}

/** Keeps a passkey's latest counter, and says whether the player still has that passkey. */
export function notePasskeyUse(sql: SqlStorage, player: string, { id, counter }: Passkey): boolean {
  const query = "UPDATE passkeys SET counter = ? WHERE player = ? AND id = ? AND counter < ?";
  sql.exec(query, counter, player, id, counter);
  return findPasskey(sql, player, id) !== undefined;
}
