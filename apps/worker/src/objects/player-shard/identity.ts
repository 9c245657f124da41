/** Renaming, hiding and deleting: one path, which also reaches the guests merged into a player. */

import type { Env } from "../../env.ts";
import { callLeague } from "../../rpc/call.ts";
import { DELETED_NAME, type Identity, type Player } from "../../rpc/shapes/players.ts";
import { callShardOf, followMerges } from "../../rpc/shards.ts";
import { connectionsOf, forgetConnections } from "./connections.ts";
import * as jobs from "./jobs.ts";
import * as players from "./players.ts";
import * as scores from "./scores.ts";

/** Every table with a `player`, but for closed boards' rows and what `propagateChange` still needs. */
const PERSONAL_TABLES = [
  ...["sessions", "secrets", "passkeys", "attempts", "move_logs"],
  ...["cabinets", "best_words", "standings", "friend_invites"],
  ...["played_words", "saved_words"],
];

function erase(sql: SqlStorage, player: string): void {
  scores.withdraw(sql, player, Date.now());
  sql.exec("DELETE FROM shares WHERE id IN (SELECT share FROM attempts WHERE player = ?)", player);
  for (const table of PERSONAL_TABLES) sql.exec(`DELETE FROM ${table} WHERE player = ?`, player);
}

/** Nothing changes a deleted player. Call it in a transaction, and then run the player's jobs. */
export function change(sql: SqlStorage, id: string, to: Partial<Identity>): Player | null {
  const before = players.find(sql, id);
  if (!before || before.deleted) return null;
  const after = { ...before, ...to, ...(to.deleted && { name: DELETED_NAME }) };
  players.update(sql, after);
  if (after.hidden !== before.hidden) scores.recount(sql, id, after.hidden ? -1 : 1);
  if (after.deleted) erase(sql, id);
  if (after.deleted || players.aliasesOf(sql, id).length > 0) jobs.add(sql, id, { kind: "spread" });
  return { id, name: after.name };
}

/** Carries a player's identity to their aliases, and a deletion to their friends and leagues. */
export async function propagateChange(env: Env, sql: SqlStorage, player: string): Promise<void> {
  for (const guest of players.aliasesOf(sql, player)) {
    await callShardOf(env, guest, async (shard) => {
      // Read at the last moment, so that a slow job cannot undo a later change.
      const row = players.find(sql, player);
      if (row)
        await shard.mirror(guest, { name: row.name, hidden: row.hidden, deleted: row.deleted });
    });
  }
  if (!players.find(sql, player)?.deleted) return;
  const { friends, leagues } = connectionsOf(sql, player);
  await Promise.all([
    ...friends.map((friend) =>
      followMerges(env, friend, (shard, id) => shard.removeFriend(id, player)),
    ),
    ...leagues.map((id) => callLeague(env, id, (league) => league.remove(player, player))),
  ]);
  forgetConnections(sql, player);
}
