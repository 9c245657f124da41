/** The `players` and `aliases` tables. A merged or deleted player keeps a row that says so. */

import { column, first } from "../../../platform/sql.ts";
import type { Moved, Player } from "../../../rpc/shapes/players.ts";

export type PlayerRow = Player & {
  nameChosen: number;
  createdAt: number;
  hidden: number;
  deleted: number;
  /** When the player last signed out everywhere. */
  signedOutAt: number;
  mergedInto: string | null;
  mergedAt: number | null;
};

export function add(sql: SqlStorage, { id, name }: Player): void {
  const query = "INSERT OR IGNORE INTO players (id, name, created_at) VALUES (?, ?, ?)";
  sql.exec(query, id, name, Date.now());
}

export function byId(sql: SqlStorage, id: string): Player {
  return sql.exec<Player>("SELECT id, name FROM players WHERE id = ?", id).one();
}

export const COLUMNS = `id, name, name_chosen AS nameChosen, created_at AS createdAt, hidden, deleted,
  signed_out_at AS signedOutAt, merged_into AS mergedInto, merged_at AS mergedAt`;

export function find(sql: SqlStorage, id: string): PlayerRow | undefined {
  return first<PlayerRow>(sql, `SELECT ${COLUMNS} FROM players WHERE id = ?`, id);
}

/** Does some work for a player named by id, even a deleted one, unless they have moved. */
export function unlessMoved<T>(
  sql: SqlStorage,
  id: string,
  work: (row: PlayerRow) => T,
): T | Moved | null {
  const row = find(sql, id);
  if (!row) return null;
  return row.mergedInto ? { movedTo: row.mergedInto } : work(row);
}

/** The same, but a deleted player is gone (`null`). */
export function ifHere<T>(
  sql: SqlStorage,
  id: string,
  work: (row: PlayerRow) => T,
): T | Moved | null {
  return unlessMoved(sql, id, (row) => (row.deleted ? null : work(row)));
}

export function update(sql: SqlStorage, row: PlayerRow): void {
  sql.exec(
    `UPDATE players SET name = ?, name_chosen = ?, hidden = ?, deleted = ?, signed_out_at = ?,
     merged_into = ?, merged_at = ? WHERE id = ?`,
    ...[row.name, row.nameChosen, row.hidden, row.deleted, row.signedOutAt],
    ...[row.mergedInto, row.mergedAt, row.id],
  );
}

/** The guests that were merged into a player. Closed boards and share links still know them. */
export function aliasesOf(sql: SqlStorage, player: string): string[] {
  return column(sql, "SELECT guest FROM aliases WHERE player = ?", player);
}

export function addAlias(sql: SqlStorage, player: string, guest: string): void {
  sql.exec("INSERT OR IGNORE INTO aliases VALUES (?, ?)", player, guest);
}
