/** The `give_ups` table, and which of a day's attempts is therefore the first try. */

import type { Day } from "@wordhand/engine";
import type { GameId } from "@wordhand/engine/games";
import type { GiveUp } from "../../../rpc/shapes/attempts.ts";

/** When the server heard of something, and when a merge brought it to this player, if one did. */
export type Stamp = { day: Day; at: number; mergedAt: number | null };

export function addGiveUp(
  sql: SqlStorage,
  player: string,
  { game, day, at }: GiveUp,
  mergedAt: number | null,
): void {
  const query = "INSERT OR IGNORE INTO give_ups VALUES (?, ?, ?, ?, ?)";
  sql.exec(query, player, game, day, at, mergedAt);
}

export function giveUpsIn(
  sql: SqlStorage,
  player: string,
  game: GameId,
  span: [Day, Day],
): Stamp[] {
  const query = `SELECT day, received_at AS at, merged_at AS mergedAt FROM give_ups
    WHERE player = ? AND game = ? AND day BETWEEN ? AND ?`;
  return sql.exec<Stamp>(query, player, game, ...span).toArray();
}

export function giveUpsOf(sql: SqlStorage, player: string): GiveUp[] {
  const query = "SELECT game, day, received_at AS at FROM give_ups WHERE player = ?";
  return sql.exec<GiveUp>(query, player).toArray();
}

/** Whether a day's earliest ranked attempt is its first try, as it is unless a give-up came before. */
export function isFirstTry(earliest: Stamp, giveUps: readonly Stamp[]): boolean {
  return giveUps.every(({ day, at }) => day !== earliest.day || at > earliest.at);
}
