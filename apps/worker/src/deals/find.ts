import { dayAt } from "@wordhand/engine";
import { callBoard } from "../boards/locate.ts";
import type { Env } from "../env.ts";
import { Problem } from "../http/problem.ts";
import { orLogged } from "../platform/log.ts";
import { Memory } from "../platform/memory.ts";
import { listing } from "../shards/locate.ts";
import { dealKey } from "./kv.ts";
import { type Daily, type GameDay, nameOf } from "./schema.ts";

const deals = new Memory<Daily>(512);

async function fromObject(env: Env, on: GameDay, isToday: boolean): Promise<Daily | null> {
  // Asked for today too: the directory's first call is what sets the launch day.
  const { launchDay } = await listing(env);
  if (isToday) return callBoard(env, on, (board) => board.deal(on));
  return on.day < launchDay ? null : callBoard(env, on, (board) => board.dealt());
}

/** A day's deal from memory, else KV, else the day's object; `null` if it has none to show. */
export async function findDeal(env: Env, on: GameDay): Promise<Daily | null> {
  const known = deals.get(env, nameOf(on));
  if (known) return known;
  const today = dayAt(Date.now());
  // KV holds deals days ahead, and would cache a miss: refuse before reading it.
  if (on.day > today) return null;
  const daily =
    (await orLogged("deal-read", () => env.KV.get<Daily>(dealKey(on), "json"))) ??
    (await fromObject(env, on, on.day === today));
  return daily && deals.set(env, nameOf(on), daily);
}

export async function requireDeal(env: Env, on: GameDay): Promise<Daily> {
  const daily = await findDeal(env, on);
  if (daily) return daily;
  throw new Problem("not-found", `There is no deal for ${on.day}. Today is ${dayAt(Date.now())}.`);
}
