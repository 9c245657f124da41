/**
 * The `begun_games` table, and the rule that it serves: a day's first try is the earliest game that
 * the server heard of, whether it was begun, given up or finished.
 */

import type { Day } from "@wordhand/engine";
import type { GameId } from "@wordhand/engine/games";
import type { BegunRow } from "../../../rpc/shapes/attempts.ts";
import type { GameDay } from "../../../rpc/shapes/days.ts";

/** A game, when the server heard of it, and when a merge brought it to this player, if one did. */
export type Heard = { id: string; day: Day; at: number; mergedAt: number | null };

export type Begun = Heard & { givenUp: number };

/** What the server has heard of a player's day. Both lists are in order of arrival. */
interface HeardOfDay<Attempt extends Heard> {
  begun: readonly Begun[];
  ranked: readonly Attempt[];
}

export interface FirstTry<Attempt> {
  id: string;
  isGivenUp: boolean;
  /** Its attempt, once it is finished and ranked. */
  attempt?: Attempt;
}

export function firstTryOf<Attempt extends Heard>({
  begun: [begun],
  ranked,
}: HeardOfDay<Attempt>): FirstTry<Attempt> | undefined {
  const [earliest] = ranked;
  if (!begun || (earliest && earliest.at < begun.at)) {
    return earliest && { id: earliest.id, isGivenUp: false, attempt: earliest };
  }
  if (begun.givenUp) return { id: begun.id, isGivenUp: true };
  return { id: begun.id, isGivenUp: false, attempt: ranked.find(({ id }) => id === begun.id) };
}

export function addBegun(
  sql: SqlStorage,
  player: string,
  { game, day, id, at, givenUp }: BegunRow,
  mergedAt: number | null,
): void {
  sql.exec(
    `INSERT OR IGNORE INTO begun_games (player, game, day, id, received_at, given_up, merged_at)
     VALUES (?, ?, ?, ?, ?, ?, ?)`,
    ...[player, game, day, id, at, givenUp, mergedAt],
  );
}

export function markGivenUp(
  sql: SqlStorage,
  player: string,
  { game, day, id }: Pick<BegunRow, "game" | "day" | "id">,
): void {
  sql.exec(
    "UPDATE begun_games SET given_up = 1 WHERE player = ? AND game = ? AND day = ? AND id = ?",
    ...[player, game, day, id],
  );
}

const BEGUN = "id, day, received_at AS at, merged_at AS mergedAt, given_up AS givenUp";

/** Every attempt asks this, so it has a plainer query than `begunIn`. */
export function begunOn(sql: SqlStorage, player: string, { game, day }: GameDay): Begun[] {
  const query = `SELECT ${BEGUN} FROM begun_games WHERE player = ? AND game = ? AND day = ? ORDER BY at`;
  return sql.exec<Begun>(query, player, game, day).toArray();
}

export function begunIn(
  sql: SqlStorage,
  players: string[],
  game: GameId,
  span: [Day, Day],
): (Begun & { player: string })[] {
  const query = `SELECT player, ${BEGUN}
    FROM begun_games WHERE player IN (SELECT value FROM json_each(?)) AND game = ? AND day BETWEEN ? AND ?
    ORDER BY player, day, at`;
  return sql
    .exec<Begun & { player: string }>(query, JSON.stringify(players), game, ...span)
    .toArray();
}

export function begunBy(sql: SqlStorage, player: string): BegunRow[] {
  const query = `SELECT game, day, id, received_at AS at, given_up AS givenUp
    FROM begun_games WHERE player = ?`;
  return sql.exec<BegunRow>(query, player).toArray();
}
