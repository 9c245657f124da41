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

/** Replaces the player's unspent secret of that kind, and gives the time at which it was issued. */
export function issue(sql: SqlStorage, player: string, { kind, hash }: Secret): number {
  const now = Date.now();
  sql.exec("DELETE FROM secrets WHERE expires_at <= ?", now);
  if (player !== NOBODY) {
    const query = "DELETE FROM secrets WHERE player = ? AND kind = ? AND spent_by IS NULL";
    sql.exec(query, player, kind);
    if (kind === "recovery") sql.exec(query, player, "unsaved-recovery");
  }
  const expiresAt = kind === "recovery" || kind === "unsaved-recovery" ? null : now + SHORT_LIFE_MS;
  sql.exec(
    "INSERT OR IGNORE INTO secrets VALUES (?, ?, ?, ?, NULL)",
    hash,
    kind,
    player,
    expiresAt,
  );
  return now;
}

/** Whose secret it is, if it can still be spent. */
export function holder(sql: SqlStorage, { kind, hash }: Secret): string | undefined {
  const query = `SELECT player FROM secrets WHERE ${LIVE} AND spent_by IS NULL`;
  return column(sql, query, hash, kind, Date.now())[0];
}

/** Uses a secret up, and says whose it was. */
export function spend(sql: SqlStorage, { kind, hash, claim }: SecretUse): string | undefined {
  const now = Date.now();
  return column(
    sql,
    `UPDATE secrets SET spent_by = ?, expires_at = coalesce(expires_at, ?)
     WHERE ${LIVE} AND coalesce(spent_by = ?, true) RETURNING player`,
    ...[claim, now + SHORT_LIFE_MS, hash, kind, now, claim],
  )[0];
}

/** Makes a player's unsaved recovery code their only one. Says whether `hash` is now their code. */
export function saveCode(sql: SqlStorage, player: string, hash: ArrayBuffer): boolean {
  if (holder(sql, { kind: "unsaved-recovery", hash }) === player) {
    revokeShortLived(sql, player);
    issue(sql, player, { kind: "recovery", hash });
  }
  return holder(sql, { kind: "recovery", hash }) === player;
}

/** Leaves only the current recovery code, and an unsaved one. */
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
