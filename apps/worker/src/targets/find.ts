import { callBoard } from "../boards/locate.ts";
import { targetsKey } from "../deals/kv.ts";
import { type GameDay, nameOf } from "../deals/schema.ts";
import type { Env } from "../env.ts";
import { orLogged } from "../platform/log.ts";
import { Memory } from "../platform/memory.ts";
import type { Targets } from "./schema.ts";

/** How long to go on saying that a day is unsolved before looking again. */
const UNSOLVED_MS = 1000;

const known = new Memory<Targets>(64);

/** A day's targets if memory or KV has them, which wakes no object. */
export async function publishedTargets(env: Env, on: GameDay): Promise<Targets | undefined> {
  const remembered = known.get(env, nameOf(on));
  if (remembered) return remembered;
  const stored = await orLogged("targets-read", () => env.KV.get<Targets>(targetsKey(on), "json"));
  return stored ? known.set(env, nameOf(on), stored) : undefined;
}

/** A day's targets from memory, else KV, else its object. The day must be known to have a deal. */
export async function findTargets(env: Env, on: GameDay): Promise<Targets> {
  const published = await publishedTargets(env, on);
  if (published) return published;
  const { targets, solved } = await callBoard(env, on, (board) => board.targets());
  return known.set(env, nameOf(on), targets, solved ? Infinity : Date.now() + UNSOLVED_MS);
}
