import { statSync } from "node:fs";
import type { BackupCursor, BackupPage } from "@wordhand/worker/backups";
import { Failure } from "../terminal/failure.ts";
import { Progress } from "../terminal/progress.ts";
import { writeBackup } from "./file.ts";
import { type Operator, readArguments } from "./operator.ts";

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

async function* readGame(server: Operator): AsyncGenerator<BackupPage> {
  const progress = new Progress();
  // Ctrl+C ends the backup between two requests, so that its snapshot and its file are cleared away.
  let isStopped = false;
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => (isStopped = true));
  let cursor: BackupCursor | undefined;
  let snapshot: string | undefined;
  let rows = 0;
  try {
    do {
      const { pages, next } = await server.call("POST /operator/backup", { cursor });
      snapshot ??= next?.snapshot?.name;
      if (isStopped) throw new Failure("The backup was stopped, and no file was written.");
      yield* pages;
      for (const table of pages.flatMap(({ tables }) => tables)) rows += table.rows.length;
      cursor = next;
      if (cursor) progress.show(`${describe(cursor)}: ${rows.toLocaleString("en-GB")} rows so far`);
    } while (cursor);
  } finally {
    progress.end();
    // If this fails, the server drops the snapshot by itself.
    if (snapshot) {
      await server
        .call("DELETE /operator/backup/{snapshot}", undefined, { snapshot })
        .catch(() => {});
    }
  }
}

export async function run(args: string[]): Promise<void> {
  const { server, path } = readArguments("backup", args);
  await writeBackup(path, readGame(server));
  const megabytes = (statSync(path).size / 1e6).toFixed(1);
  console.log(`Backed up ${server.origin} to ${path} (${megabytes} MB).`);
}
