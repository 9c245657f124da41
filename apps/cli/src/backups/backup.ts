import { statSync } from "node:fs";
import type { BackupCursor, BackupPage } from "@wordhand/worker/backups";
import { Failure } from "../terminal/failure.ts";
import { keepHeapSmall } from "../terminal/heap.ts";
import { Progress } from "../terminal/progress.ts";
import { writeBackup } from "./file.ts";
import { createPace, type Operator, readArguments } from "./operator.ts";

const DROP_PATIENCE_MS = 5000;

const PARTS: Record<BackupPage["class"], string> = {
  League: "mini-leagues",
  Ladder: "divisions",
  Directory: "the list of shards",
  PlayerShard: "players",
  Leaderboard: "deals",
  Office: "reports",
};

function describe({ class: kind, after, snapshot }: BackupCursor): string {
  const shard = `, shard ${Math.min(Number(after) + 1, snapshot?.shards ?? 0)} of ${snapshot?.shards}`;
  return `Reading ${PARTS[kind]}${kind === "PlayerShard" ? shard : ""}`;
}

/** If this fails, the server drops the snapshot by itself within a day. */
async function dropSnapshot(server: Operator, snapshot: string): Promise<void> {
  const options = { params: { snapshot }, signal: AbortSignal.timeout(DROP_PATIENCE_MS) };
  await server.call("DELETE /operator/backup/{snapshot}", undefined, options).catch(() => {});
}

export async function* readGame(
  server: Operator,
  signal: AbortSignal,
  progress?: Progress,
): AsyncGenerator<BackupPage> {
  const pace = createPace();
  let cursor: BackupCursor | undefined;
  let snapshot: string | undefined;
  let rows = 0;
  try {
    do {
      const { pages, next } = await server.call("POST /operator/backup", { cursor }, { signal });
      cursor = next;
      snapshot ??= next?.snapshot?.name;
      yield* pages;
      for (const table of pages.flatMap(({ tables }) => tables)) rows += table.rows.length;
      if (cursor)
        progress?.show(`${describe(cursor)}: ${rows.toLocaleString("en-GB")} rows so far`);
      if (cursor) await pace(pages.filter(({ last }) => last).length);
    } while (cursor);
  } catch (error) {
    throw signal.aborted ? new Failure("The backup was stopped, and no file was written.") : error;
  } finally {
    progress?.end();
    if (snapshot) await dropSnapshot(server, snapshot);
  }
}

export async function run(args: string[]): Promise<void> {
  const { server, path } = readArguments("backup", args);
  keepHeapSmall();
  // Ctrl+C is caught, so that the snapshot and the unfinished file are cleared away.
  const stop = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => stop.abort());
  await writeBackup(path, readGame(server, stop.signal, new Progress()));
  const megabytes = (statSync(path).size / 1e6).toFixed(1);
  console.log(`Backed up ${server.origin} to ${path} (${megabytes} MB).`);
}
