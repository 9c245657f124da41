import { addDays, dayAt } from "@wordhand/engine";
import { GAME_IDS } from "@wordhand/engine/games";
import { SHARD_FULL_AT } from "../../../rpc/shards.ts";
import { playerCount } from "../boards/board-summaries.ts";

/** Whether a shard should close to sign-ups, by its bytes or its busiest game of today or yesterday. */
export function isFull(sql: SqlStorage): boolean {
  const today = dayAt(Date.now());
  const counts = GAME_IDS.flatMap((game) =>
    [today, addDays(today, -1)].map((day) => playerCount(sql, { game, day })),
  );
  return (
    Math.max(...counts) >= SHARD_FULL_AT.dailyPlayers || sql.databaseSize >= SHARD_FULL_AT.bytes
  );
}
