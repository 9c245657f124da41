/** Runs a shard's jobs. Each is safe to stop at any point, to repeat, and to run twice at once. */
import type { Env } from "../env.ts";
import { within } from "../platform/call.ts";
import { logFailure, orLogged } from "../platform/log.ts";
import { spread } from "./identity.ts";
import * as jobs from "./jobs.ts";
import { merge } from "./merge.ts";

const PATIENCE_MS = 4000;

async function run(env: Env, storage: DurableObjectStorage, list: jobs.Pending[]): Promise<void> {
  for (const { id, player, job } of list) {
    try {
      if (job.kind === "merge") await merge(env, storage, player, job.guest);
      await spread(env, storage.sql, player);
      jobs.finish(storage.sql, id);
    } catch (error) {
      logFailure(`job-${job.kind}`, error, { player });
      jobs.postpone(storage.sql, id);
    }
  }
}

export async function setAlarm(storage: DurableObjectStorage): Promise<void> {
  const due = jobs.nextDue(storage.sql);
  if (due !== undefined) await storage.setAlarm(due);
}

/** Tries a player's jobs now, and leaves to the alarm whatever fails or takes long. */
export async function runFor(
  env: Env,
  storage: DurableObjectStorage,
  player: string,
): Promise<void> {
  const owed = jobs.owedFor(storage.sql, player);
  if (owed.length === 0) return;
  await setAlarm(storage);
  await orLogged("job-wait", () => within(PATIENCE_MS, run(env, storage, owed)));
}

export async function runDue(env: Env, storage: DurableObjectStorage): Promise<void> {
  await run(env, storage, jobs.due(storage.sql));
  await setAlarm(storage);
}
