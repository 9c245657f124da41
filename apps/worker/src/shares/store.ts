/** A shard's `shares`: the attempts that have a link. A link's id is also on its attempt's row. */
import type { AttemptKey } from "../attempts/store.ts";
import { first } from "../platform/sql.ts";

const OF_ATTEMPT = "player = ? AND game = ? AND day = ? AND id = ?";

/**
 * The id of an attempt's link, which becomes `fresh` if it had none. There is no id if there is no
 * such attempt. Call it in a transaction.
 */
export function linkTo(sql: SqlStorage, attempt: AttemptKey, fresh: string): { id?: string } {
  const key = [attempt.player, attempt.game, attempt.day, attempt.id];
  const query = `SELECT share FROM attempts WHERE ${OF_ATTEMPT}`;
  const row = first<{ share: string | null }>(sql, query, ...key);
  if (!row) return {};
  if (row.share) return { id: row.share };
  sql.exec(`UPDATE attempts SET share = ? WHERE ${OF_ATTEMPT}`, fresh, ...key);
  sql.exec(
    "INSERT INTO shares (id, player, game, day, attempt) VALUES (?, ?, ?, ?, ?)",
    ...[fresh, ...key],
  );
  return { id: fresh };
}

export function attemptBehind(sql: SqlStorage, id: string): AttemptKey | undefined {
  const query = "SELECT player, game, day, attempt AS id FROM shares WHERE id = ?";
  return first<AttemptKey>(sql, query, id);
}
