import { networkInterfaces } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { Failure, usageError } from "../terminal/failure.ts";
import { keepHeapSmall, shrinkHeap } from "../terminal/heap.ts";
import { claimFolder, shutOutOldReleases } from "./folder.ts";
import { BUNDLE } from "./runtime.ts";
import { startServer } from "./server.ts";
import { readSettings } from "./settings.ts";
import { prepareData } from "./upgrade.ts";

const CHECK_EVERY_MS = 1000;
/** Has workerd collect its garbage as soon as Node does. */
const WORKERD_HEAP = "--max-semi-space-size=2 --max-old-space-size=1024 --optimize-for-size";

/** Where the other devices on this machine's networks can find it. */
function networkUrls(port: string): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => `http://${address}:${port || 80}`);
}

export async function run(args: string[]): Promise<void> {
  if (args.length > 0) throw usageError(`serve takes no arguments, but was given "${args[0]}".`);
  const settings = readSettings(process.env);
  keepHeapSmall();
  process.env.MINIFLARE_WORKERD_V8_FLAGS ??= WORKERD_HEAP;
  const release = claimFolder(settings.data);
  await prepareData(settings, BUNDLE);
  shrinkHeap();
  shutOutOldReleases(settings.data);
  // Miniflare stops workerd when this process is interrupted, and every write is already durable.
  const server = await startServer(settings);
  console.log(`Wordhand is at ${server.url}`);
  if (["0.0.0.0", "::"].includes(settings.host)) {
    for (const url of networkUrls(new URL(server.url).port)) console.error(`Also at ${url}`);
  }
  console.error(`Its data is in ${settings.data}. Press Ctrl+C to stop.`);
  shrinkHeap();
  void server.backups.takeIfDue();

  // Miniflare restarts a workerd that dies. If it cannot, ending is what tells a service manager.
  try {
    while (await server.runtime.ready) await sleep(CHECK_EVERY_MS);
  } catch (error) {
    await server.stop();
    release();
    throw new Failure(`The server has stopped. ${error}`);
  }
}
