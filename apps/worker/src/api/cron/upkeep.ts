import { addDays, dayAt } from "@wordhand/engine";
import { GAME_IDS } from "@wordhand/engine/games";
import type { Env } from "../../env.ts";
import { logFailure } from "../../platform/log.ts";
import { callBoard, callDirectory, callLadder, callOffice } from "../../rpc/call.ts";
import type { GameDay } from "../../rpc/shapes/days.ts";
import { callShard, freshListing, type Shard } from "../../rpc/shards.ts";

/** Days from today. The work is done by each day's own alarm, which this starts or restarts. */
const DAYS_TO_PREPARE = [0, 1, 2];
const DAYS_TO_CLOSE = [-1, -2];

export function gameDays(offsets: number[]): GameDay[] {
  const today = dayAt(Date.now());
  return GAME_IDS.flatMap((game) => offsets.map((days) => ({ game, day: addDays(today, days) })));
}

async function tendShard(env: Env, shard: Shard): Promise<void> {
  const { isFull } = await callShard(env, shard, (stub) => stub.upkeep());
  if (isFull && shard.open) {
    await callDirectory(env, (directory) => directory.closeToSignUps(shard.number));
  }
}

/** The scheduled jobs. Each is safe to repeat or to miss, and one failing stops no other. */
export async function upkeep(env: Env): Promise<void> {
  const { launchDay, shards } = await freshListing(env);
  const results = await Promise.allSettled([
    ...gameDays(DAYS_TO_PREPARE).map((on) => callBoard(env, on, (board) => board.prepare(on))),
    ...gameDays(DAYS_TO_CLOSE)
      .filter((on) => on.day >= launchDay)
      .map((on) => callBoard(env, on, (board) => board.close())),
    ...shards.map((shard) => tendShard(env, shard)),
    callLadder(env, (ladder) => ladder.catchUp()),
  ]);
  const failures = results.filter((result) => result.status === "rejected");
  for (const { reason } of failures) logFailure("upkeep", reason);
  await callOffice(env, (office) => office.noteUpkeep(failures.length));
  if (failures.length > 0) throw new Error(`${failures.length} scheduled jobs failed`);
}
