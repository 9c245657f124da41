import { type GameDay, nameOf } from "../deals/schema.ts";
import type { Env } from "../env.ts";
import { call, type Remote } from "../platform/call.ts";
import type { Leaderboard } from "./leaderboard.ts";

export function callBoard<T>(
  env: Env,
  on: GameDay,
  request: (stub: Remote<Leaderboard>) => Promise<T>,
): Promise<T> {
  return call({ namespace: env.BOARDS, name: nameOf(on) }, request);
}
