/** A shard's part in a backup or a restore, beyond the pages that every object reads and loads. */
import type { Env } from "../../../env.ts";
import { orLogged } from "../../../platform/log.ts";
import { dropSnapshots, takeSnapshot } from "../../../platform/snapshots.ts";
import { column } from "../../../platform/sql.ts";
import { withTimeout } from "../../../platform/time.ts";
import { callDirectory } from "../../../rpc/call.ts";
import type { Memberships } from "../../../rpc/shapes/backups.ts";
import * as players from "../accounts/players.ts";
import { guestsAwaited } from "../jobs.ts";
import { connectionsOf } from "../people/connections.ts";

/** The longest that a backup can hold up play, which it does only if another shard is down. */
const LONGEST_PAUSE_MS = 3000;

const CLOSED = "1/closed";

/**
 * Takes a snapshot, and then answers nobody until every shard has taken its own. So the snapshots
 * are all of one moment, as after a power cut, and no merge is done in one but not begun in another.
 */
export function snapshotTogether(
  ctx: DurableObjectState,
  env: Env,
  { name, shard }: { name: string; shard: number },
): void {
  // Not awaited: a caller with few connections must be able to go on to the next shard.
  ctx.blockConcurrencyWhile(async () => {
    const allPaused = await orLogged("snapshot", () => {
      takeSnapshot(ctx.storage, name);
      const waiting = callDirectory(env, (directory) => directory.waitForShards(name, shard));
      return withTimeout(LONGEST_PAUSE_MS, waiting);
    });
    if (!allPaused) dropSnapshots(ctx.storage.sql, [name]);
  });
}

/** A shard is closed while a restore replaces what it holds. */
export function isClosed(storage: DurableObjectStorage): boolean {
  return storage.kv.get(CLOSED) === true;
}

export function keepClosed(storage: DurableObjectStorage, closed: boolean): boolean {
  storage.kv.put(CLOSED, closed);
  return closed;
}

export function hasPlayersSince(sql: SqlStorage, time: number): boolean {
  const query = `SELECT 1 FROM players WHERE NOT deleted AND created_at >= ?1
    UNION ALL SELECT 1 FROM attempts WHERE received_at >= ?1 LIMIT 1`;
  return column(sql, query, time).length > 0;
}

export function foundedLeagues(sql: SqlStorage, after: string, most: number): string[] {
  return column(
    sql,
    "SELECT id FROM founded_leagues WHERE id > ? ORDER BY id LIMIT ?",
    after,
    most,
  );
}

export function membershipsOf(sql: SqlStorage, player: string): Memberships {
  return {
    player,
    leagues: connectionsOf(sql, player).leagues,
    isMerging: guestsAwaited(sql, player).length > 0,
    mergedInto: players.find(sql, player)?.mergedInto ?? null,
  };
}
