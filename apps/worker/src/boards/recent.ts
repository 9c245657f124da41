import { type GameDay, nameOf } from "../deals/schema.ts";
import type { Env } from "../env.ts";
import { Memory } from "../platform/memory.ts";
import type { Snapshot } from "./leaderboard.ts";
import { callBoard } from "./locate.ts";

/** Counted from when the shards were asked, so the layers of cache never add up past 10 s. */
const USABLE_MS = 6000;

const boards = new Memory<Snapshot>(16);

/** A board that is at most a few seconds behind. The day must be known to have a deal. */
export async function recentBoard(env: Env, { game, day }: GameDay): Promise<Snapshot> {
  const on = { game, day };
  const known = boards.get(env, nameOf(on));
  if (known) return known;
  const snapshot = await callBoard(env, on, (object) => object.board(on));
  return boards.set(env, nameOf(on), snapshot, snapshot.asOf + USABLE_MS);
}
