/** A shard's `secrets`: the hashes of recovery codes, device links and passkey challenges. */
import { column } from "../platform/sql.ts";
import { MINUTE_MS } from "../platform/time.ts";

export const SHORT_LIFE_MS = 10 * MINUTE_MS;
/** A sign-in challenge is issued before anyone is known. */
export const NOBODY = "";

export interface Secret {
  kind: "recovery" | "device" | "new-passkey" | "sign-in";
  hash: ArrayBuffer;
}

/** A secret as it is used. Only the same `claim` can use it again, and not for long. */
export interface Spending extends Secret {
  claim: ArrayBuffer;
}

const LIVE = "hash = ? AND kind = ? AND coalesce(expires_at > ?, true)";

/** Replaces the player's unspent secret of that kind, and gives the time at which it was issued. */
export function issue(sql: SqlStorage, player: string, { kind, hash }: Secret): number {
  const now = Date.now();
  sql.exec("DELETE FROM secrets WHERE expires_at <= ?", now);
  if (player !== NOBODY) {
    const query = "DELETE FROM secrets WHERE player = ? AND kind = ? AND spent_by IS NULL";
    sql.exec(query, player, kind);
  }
  const expiresAt = kind === "recovery" ? null : now + SHORT_LIFE_MS;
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
export function spend(sql: SqlStorage, { kind, hash, claim }: Spending): string | undefined {
  const now = Date.now();
  return column(
    sql,
    `UPDATE secrets SET spent_by = ?, expires_at = coalesce(expires_at, ?)
     WHERE ${LIVE} AND coalesce(spent_by = ?, true) RETURNING player`,
    ...[claim, now + SHORT_LIFE_MS, hash, kind, now, claim],
  )[0];
}

export function hasRecoveryCode(sql: SqlStorage, player: string): boolean {
  const query =
    "SELECT kind FROM secrets WHERE player = ? AND kind = 'recovery' AND spent_by IS NULL";
  return column(sql, query, player).length > 0;
}

/** Leaves only the current recovery code. */
export function revokeShortLived(sql: SqlStorage, player: string): void {
  sql.exec("DELETE FROM secrets WHERE player = ? AND expires_at IS NOT NULL", player);
}
