/** A shard's `players` and `sessions`. */
import { first } from "../platform/sql.ts";
import type { Player } from "./schema.ts";

export function add(sql: SqlStorage, player: Player, token: ArrayBuffer): void {
  const now = Date.now();
  sql.exec(
    "INSERT OR IGNORE INTO players (id, name, created_at) VALUES (?, ?, ?)",
    ...[player.id, player.name, now],
  );
  sql.exec(
    "INSERT OR IGNORE INTO sessions (token_hash, player, created_at) VALUES (?, ?, ?)",
    ...[token, player.id, now],
  );
}

export function idForToken(sql: SqlStorage, token: ArrayBuffer): string | undefined {
  return first<{ player: string }>(sql, "SELECT player FROM sessions WHERE token_hash = ?", token)
    ?.player;
}

export function byId(sql: SqlStorage, id: string): Player {
  return sql.exec<Player>("SELECT id, name FROM players WHERE id = ?", id).one();
}
