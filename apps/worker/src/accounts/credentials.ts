/** A shard's `passkeys`, and signing in. An account is a player with a passkey or a recovery code. */
import { first } from "../platform/sql.ts";
import { isoTime } from "../platform/time.ts";
import type { Player, Profile } from "../players/schema.ts";
import * as players from "../players/store.ts";
import type { Passkeys } from "./schema.ts";
import * as secrets from "./secrets.ts";
import * as sessions from "./sessions.ts";

export const MOST_PASSKEYS = 20;

export type Passkey = { id: string; publicKey: ArrayBuffer; counter: number };

export function passkeysOf(sql: SqlStorage, player: string): Passkeys {
  const query = "SELECT id, created_at AS at FROM passkeys WHERE player = ? ORDER BY created_at";
  const rows = sql.exec<{ id: string; at: number }>(query, player).toArray();
  return { passkeys: rows.map(({ id, at }) => ({ id, createdAt: isoTime(at) })) };
}

export function accountOf(sql: SqlStorage, player: string): Profile["account"] {
  const passkeys = passkeysOf(sql, player).passkeys.length;
  const recoveryCode = secrets.hasRecoveryCode(sql, player);
  return passkeys > 0 || recoveryCode ? { passkeys, recoveryCode } : null;
}

export function findPasskey(sql: SqlStorage, player: string, id: string): Passkey | undefined {
  const query =
    "SELECT id, public_key AS publicKey, counter FROM passkeys WHERE player = ? AND id = ?";
  return first<Passkey>(sql, query, player, id);
}

export function addPasskey(
  sql: SqlStorage,
  player: string,
  challenge: secrets.Spending,
  { id, publicKey, counter }: Passkey,
): Passkeys | "stale" | "full" {
  if (passkeysOf(sql, player).passkeys.length >= MOST_PASSKEYS) return "full";
  if (secrets.spend(sql, challenge) !== player) return "stale";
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

/** The Worker has checked the passkey's signature and spent its challenge. */
export function enterByPasskey(
  sql: SqlStorage,
  player: string,
  { id, counter }: Passkey,
  entry: sessions.Entry,
): Player | null {
  if (!findPasskey(sql, player, id)) return null;
  const query = "UPDATE passkeys SET counter = ? WHERE player = ? AND id = ? AND counter < ?";
  sql.exec(query, counter, player, id, counter);
  sessions.open(sql, player, entry);
  return players.byId(sql, player);
}

/** Spends a recovery code or a device link. `next` is the code that takes a spent one's place. */
export function enterBySecret(
  sql: SqlStorage,
  secret: secrets.Spending,
  entry: sessions.Entry,
  next?: secrets.Secret,
): Player | null {
  const player = secrets.spend(sql, secret);
  if (!player) return null;
  if (next) secrets.issue(sql, player, next);
  sessions.open(sql, player, entry);
  return players.byId(sql, player);
}
