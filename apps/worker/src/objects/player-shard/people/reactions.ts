/**
 * The `reactions` table. A reaction is kept with the player who gave it, under the id that its
 * `target` had at the time. Whoever reads it looks for that id among the targets' aliases too.
 */

import type { GameDay } from "../../../rpc/shapes/days.ts";
import type { GivenReaction, ReactionChange } from "../../../rpc/shapes/groups.ts";

export function givenBy(sql: SqlStorage, player: string): GivenReaction[] {
  const query = "SELECT game, day, target, reaction FROM reactions WHERE player = ?";
  return sql.exec<GivenReaction>(query, player).toArray();
}

export function givenOn(
  sql: SqlStorage,
  players: string[],
  { game, day }: GameDay,
): (GivenReaction & { player: string })[] {
  const query = `SELECT player, game, day, target, reaction FROM reactions
    WHERE player IN (SELECT value FROM json_each(?)) AND game = ? AND day = ?`;
  return sql
    .exec<GivenReaction & { player: string }>(query, JSON.stringify(players), game, day)
    .toArray();
}

/** One that the player already has on that score stands. */
export function add(sql: SqlStorage, player: string, given: GivenReaction): void {
  const query = "INSERT OR IGNORE INTO reactions VALUES (?, ?, ?, ?, ?)";
  sql.exec(query, player, given.game, given.day, given.target, given.reaction);
}

/** Replaces a player's reaction to a score, or takes it back. */
export function change(sql: SqlStorage, player: string, to: ReactionChange): true {
  const { game, day, target, aliases, reaction } = to;
  sql.exec(
    `DELETE FROM reactions WHERE player = ? AND game = ? AND day = ?
     AND target IN (SELECT value FROM json_each(?))`,
    ...[player, game, day, JSON.stringify([target, ...aliases])],
  );
  if (reaction) add(sql, player, { game, day, target, reaction });
  return true;
}

export function forgetTarget(sql: SqlStorage, target: string): void {
  sql.exec("DELETE FROM reactions WHERE target = ?", target);
}
