/** The last restore. It is kept beside the directory's tables, since a restore replaces those. */
import { wasLoadedBy } from "../../platform/backup-pages.ts";
import { RESTORE_STAGES, type Restore } from "../../rpc/shapes/backups.ts";
import type { Listing } from "../../rpc/shards.ts";

const KEY = "1/restore";

export function last(storage: DurableObjectStorage): Restore | undefined {
  return storage.kv.get<Restore>(KEY);
}

/** Another backup may take the place of one that is still loading, and then replaces that too. */
export function begin(storage: DurableObjectStorage, backup: string, now: Listing): void {
  const earlier = last(storage);
  const unfinished = earlier?.stage === "loading" ? earlier : undefined;
  if (unfinished?.backup === backup) return;
  const { since = now.launchDay, shards = 0 } = unfinished?.replaces ?? {};
  const replaces = {
    since: [since, now.launchDay].sort()[0] ?? since,
    shards: Math.max(shards, now.shards.length),
  };
  storage.kv.put<Restore>(KEY, { backup, id: crypto.randomUUID(), stage: "loading", replaces });
}

export function advance(storage: DurableObjectStorage, id: string, stage: Restore["stage"]): void {
  const restore = last(storage);
  if (restore?.id !== id || !wasLoadedBy(storage, id)) throw new Error("No such restore is loaded");
  if (RESTORE_STAGES.indexOf(stage) < RESTORE_STAGES.indexOf(restore.stage)) return;
  storage.kv.put<Restore>(KEY, { openedAt: Date.now(), ...restore, stage });
}
