/**
 * Who a midnight has to rate and place: a shard's `midnight_queue` and `midnight_passes`. Writing a
 * row costs a thousand times what reading one does, so those who played a day on that day are found
 * by their attempts. Only the rest are queued.
 */
import { addDays, type Day, dayAt, RATED_GAME, startOf } from "@wordhand/engine";
import { column } from "../platform/sql.ts";

const CHUNK = 1000;

export type Due = { player: string; newDay: number };

/** Has the next midnight rate a player whose score changed after its day, or by a merge. */
export function queue(
  sql: SqlStorage,
  player: string,
  { now, newDay }: { now: number; newDay: boolean },
): void {
  sql.exec(
    `INSERT INTO midnight_queue (day, player, new_day) VALUES (?, ?, ?)
     ON CONFLICT DO UPDATE SET new_day = 1 WHERE excluded.new_day > new_day`,
    ...[addDays(dayAt(now), 1), player, Number(newDay)],
  );
}

function dueAfter(sql: SqlStorage, day: Day, reached: string): Due[] {
  const query = `SELECT id AS player, coalesce(
      (SELECT 1 FROM attempts WHERE player = players.id AND game = ? AND day = ?
        AND ranked AND coalesce(merged_at, received_at) < ?),
      (SELECT new_day FROM midnight_queue WHERE day = ? AND player = players.id)
    ) AS newDay FROM players WHERE id > ? AND newDay NOT NULL ORDER BY id LIMIT ?`;
  const values = [RATED_GAME, addDays(day, -1), startOf(day), day, reached, CHUNK];
  return sql.exec<Due>(query, ...values).toArray();
}

/** Takes one of a midnight's passes a chunk further, and says whether it is over. */
export function advance(
  sql: SqlStorage,
  { day, pass }: { day: Day; pass: "rate" | "place" },
  visit: (due: Due) => void,
): boolean {
  const query = "SELECT reached FROM midnight_passes WHERE day = ? AND pass = ?";
  const chunk = dueAfter(sql, day, column(sql, query, day, pass)[0] ?? "");
  for (const due of chunk) visit(due);
  const last = chunk.at(-1)?.player;
  if (last) sql.exec("INSERT OR REPLACE INTO midnight_passes VALUES (?, ?, ?)", day, pass, last);
  return chunk.length < CHUNK;
}

/** For a midnight that is over. Its passes stay, so that a repeated call changes nothing. */
export function clearQueue(sql: SqlStorage, day: Day): void {
  sql.exec("DELETE FROM midnight_queue WHERE day = ?", day);
}
