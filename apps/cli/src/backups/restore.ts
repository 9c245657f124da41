import {
  type BackupPage,
  LEAGUES_PER_STEP,
  RESTORE_PAGES,
  type RestoreCursor,
} from "@wordhand/worker/backups";
import { Failure } from "../terminal/failure.ts";
import { keepHeapSmall } from "../terminal/heap.ts";
import { Progress } from "../terminal/progress.ts";
import { type Contents, checkBackup, pagesOf } from "./file.ts";
import { createPace, type Operator, readArguments } from "./operator.ts";

/** What one request carries. Each page is a call to an object, and the platform limits those. */
const MOST = { bytes: RESTORE_PAGES.bytes / 2, pages: 400 };

async function* batchesOf(path: string): AsyncGenerator<BackupPage[]> {
  let batch = { pages: [] as BackupPage[], bytes: 0 };
  for await (const { page, bytes } of pagesOf(path)) {
    if (batch.pages.length === MOST.pages || batch.bytes + bytes > MOST.bytes) {
      yield batch.pages;
      batch = { pages: [], bytes: 0 };
    }
    batch.pages.push(page);
    batch.bytes += bytes;
  }
  yield batch.pages;
}

async function load(
  server: Operator,
  path: string,
  contents: Contents,
  progress: Progress,
): Promise<void> {
  const pace = createPace();
  let loaded = 0;
  for await (const pages of batchesOf(path)) {
    await server.call("POST /operator/restore/pages", { backup: contents.id, pages });
    loaded += pages.length;
    progress.show(`Loading: ${Math.floor((100 * loaded) / contents.pages)}%`);
    await pace(pages.filter(({ last }) => last).length);
  }
}

async function finish(server: Operator, backup: string, progress: Progress): Promise<void> {
  const pace = createPace();
  let cursor: RestoreCursor | undefined;
  do {
    cursor = (await server.call("POST /operator/restore/finish", { backup, cursor })).next;
    progress.show(cursor?.day ? `Opening the days from ${cursor.day}` : "Checking mini-leagues");
    if (cursor?.league) await pace(LEAGUES_PER_STEP);
  } while (cursor);
}

export async function run(args: string[]): Promise<void> {
  const { server, path } = readArguments("restore", args);
  keepHeapSmall();
  const contents = await checkBackup(path);
  const { id: backup, versions, dictionary, begunAt } = contents;
  const { stage } = await server.call("PUT /operator/restore", { backup, versions, dictionary });
  if (stage === "done") return console.log(`${server.origin} already holds this backup.`);
  const progress = new Progress();
  try {
    if (stage === "loading") await load(server, path, contents, progress);
    await finish(server, backup, progress);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    throw new Failure(`${error.message}\nThe restore is not finished. Run the same command again.`);
  } finally {
    progress.end();
  }
  console.log(`Restored ${server.origin} to the backup that was begun at ${begunAt}.`);
}
