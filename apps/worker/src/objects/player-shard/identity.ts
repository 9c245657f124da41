/** Renaming, hiding and deleting: one path, which also reaches the guests merged into a player. */

import { DELETED_NAME } from "@wordhand/engine";
import { GAME_IDS } from "@wordhand/engine/games";
import type { Env } from "../../env.ts";
import { type BoardId, boardName, boardsFedBy } from "../../rpc/board-kinds.ts";
import { callLeague, callRoom, callRoomCodes } from "../../rpc/call.ts";
import type { Identity, Player } from "../../rpc/shapes/players.ts";
import { callEveryShard, callShardOf, followMerges } from "../../rpc/shards.ts";
import * as players from "./accounts/players.ts";
import * as scores from "./boards/scores.ts";
import * as jobs from "./jobs.ts";
import { connectionsOf } from "./people/connections.ts";
import { completedDays } from "./play/history.ts";
import * as playerData from "./player-data.ts";

const DELETED = { deleted: 1, name: DELETED_NAME };

/** Goes by attempts, since a board that a merge took the player off may not have been read since. */
function boardsThatMayName(sql: SqlStorage, player: string): BoardId[] {
  const played = GAME_IDS.flatMap((game) =>
    completedDays(sql, player, game).flatMap((day) => boardsFedBy({ game, day })),
  );
  const distinct = new Map(played.map((board) => [boardName(board), board]));
  return [...distinct.values(), ...scores.divisionBoardsOf(sql, player)];
}

function erase(sql: SqlStorage, player: string): void {
  for (const board of boardsThatMayName(sql, player))
    jobs.add(sql, player, { kind: "forget", board });
  playerData.erase(sql, player, "at once");
}

/** A deleted player can only be hidden or shown. Call it in a transaction, and then run their jobs. */
export function change(sql: SqlStorage, id: string, to: Partial<Identity>): Player | null {
  const before = players.find(sql, id);
  if (!before) return null;
  const after = { ...before, ...to, ...((before.deleted || to.deleted) && DELETED) };
  const isDeletion = after.deleted !== before.deleted;
  players.update(sql, after);
  if (after.hidden !== before.hidden) scores.setHidden(sql, id, after.hidden === 1);
  if (isDeletion || players.aliasesOf(sql, id).length > 0) jobs.add(sql, id, { kind: "spread" });
  if (isDeletion) erase(sql, id);
  return { id, name: after.name };
}

/** The list of their rooms goes last, so that this can be tried again after a failure. */
async function forgetInRooms(env: Env, player: string): Promise<void> {
  for (const code of await callRoomCodes(env, (codes) => codes.roomsOf(player))) {
    await callRoom(env, code, (room) => room.forget(player));
  }
  await callRoomCodes(env, (codes) => codes.forget(player));
}

/** Carries a player's identity to their aliases, and a deletion to their friends, leagues and rooms. */
export async function propagateChange(env: Env, sql: SqlStorage, player: string): Promise<void> {
  for (const guest of players.aliasesOf(sql, player)) {
    await callShardOf(env, guest, async (shard) => {
      // Read at the last moment, so that a slow job cannot undo a later change.
      const row = players.find(sql, player);
      if (!row) return;
      const { name, nameChosen, hidden, deleted } = row;
      await shard.mirror(guest, { name, nameChosen, hidden, deleted });
    });
  }
  if (!players.find(sql, player)?.deleted) return;
  const { friends, leagues } = connectionsOf(sql, player);
  await Promise.all([
    ...friends.map((friend) =>
      followMerges(env, friend, (shard, id) => shard.endFriendship(id, player)),
    ),
    ...leagues.map((id) => callLeague(env, id, (league) => league.remove(player, player))),
  ]);
  playerData.erase(sql, player, "last");
  // Whoever reacted to them may have stopped being a friend since, so every shard is told.
  await callEveryShard(env, async (shard) => shard.forgetReactionsTo(player));
  await forgetInRooms(env, player);
}
