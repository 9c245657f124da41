import type { Env } from "../env.ts";
import { call, type Remote } from "../platform/call.ts";
import { type BoardId, boardName } from "./id.ts";
import type { Leaderboard } from "./leaderboard.ts";

export function callBoard<T>(
  env: Env,
  on: BoardId,
  request: (stub: Remote<Leaderboard>) => Promise<T>,
): Promise<T> {
  return call({ namespace: env.BOARDS, name: boardName(on) }, request);
}
