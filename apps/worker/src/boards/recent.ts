import type { Env } from "../env.ts";
import { Memory } from "../platform/memory.ts";
import { type BoardId, boardName } from "./id.ts";
import type { Snapshot } from "./leaderboard.ts";
import { callBoard } from "./locate.ts";

/** Counted from when the shards were asked, so the layers of cache never add up past 10 s. */
const USABLE_MS = 6000;

const boards = new Memory<Snapshot>(32);

/** A board that is at most a few seconds behind. Its day or week must be known to exist. */
export async function recentBoard(env: Env, { game, day, division }: BoardId): Promise<Snapshot> {
  const on = { game, day, division };
  const known = boards.get(env, boardName(on));
  if (known) return known;
  const snapshot = await callBoard(env, on, (object) => object.board(on));
  return boards.set(env, boardName(on), snapshot, snapshot.asOf + USABLE_MS);
}
