/** The `clock` table: keeps a shard from going back on a close that it has reported. */
import { column } from "../../../platform/sql.ts";
import { CLOCK_STEP_MS } from "../../../rpc/board-kinds.ts";

/** The time by which to decide what is open: the clock's, or a reported close that it is just behind. */
export function now(sql: SqlStorage): number {
  const time = Date.now();
  const [closed = 0] = column<number>(sql, "SELECT closed_at FROM clock");
  return closed > time && closed <= time + CLOCK_STEP_MS ? closed : time;
}

/** Whether a closing time has come. If so, nothing that closes by then will change again. */
export function confirmClose(sql: SqlStorage, close: number): boolean {
  if (now(sql) < close) return false;
  sql.exec(
    `INSERT INTO clock VALUES (1, ?1) ON CONFLICT
     DO UPDATE SET closed_at = ?1 WHERE closed_at < ?1 OR closed_at > ?2`,
    ...[close, Date.now() + CLOCK_STEP_MS],
  );
  return true;
}
