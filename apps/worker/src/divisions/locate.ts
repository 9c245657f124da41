import type { Env } from "../env.ts";
import { call, type Remote } from "../platform/call.ts";
import type { Ladder } from "./ladder.ts";

export function callLadder<T>(
  env: Env,
  request: (ladder: Remote<Ladder>) => Promise<T>,
): Promise<T> {
  return call({ namespace: env.LADDER, name: "ladder" }, request);
}
