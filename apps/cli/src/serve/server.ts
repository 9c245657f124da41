import type { AddressInfo } from "node:net";
import type { Miniflare } from "miniflare";
import { FOLDERS } from "#layout";
import { Failure } from "../terminal/failure.ts";
import { workerFirst } from "./asset-rules.ts";
import { serveFiles } from "./files.ts";
import { claimFolder } from "./folder.ts";
import { listen, route } from "./front.ts";
import { proxyTo } from "./proxy.ts";
import { BUNDLE, configOf, runScheduled, startRuntime } from "./runtime.ts";
import type { Settings } from "./settings.ts";

export { runtimeOptions } from "./runtime.ts";
export { readSettings } from "./settings.ts";
export { BUNDLE, FOLDERS };

/** As often as the cron trigger in `wrangler.json`, which fires only on Cloudflare. */
const JOBS_EVERY_MS = 10 * 60_000;

export interface GameServer {
  url: string;
  runtime: Miniflare;
  runJobs(): Promise<void>;
  stop(): Promise<void>;
}

function urlOf({ address, port }: AddressInfo): string {
  // Browsers treat `localhost` as secure, which installing the app needs.
  if (["127.0.0.1", "0.0.0.0", "::"].includes(address)) return `http://localhost:${port}`;
  return `http://${address.includes(":") ? `[${address}]` : address}:${port}`;
}

/** Serves the whole game, with its deals under way, and keeps running its scheduled jobs. */
export async function startServer(settings: Settings, bundle = BUNDLE): Promise<GameServer> {
  const files = serveFiles(FOLDERS.client);
  const release = claimFolder(settings.data);
  const front = await listen(settings).catch((error: unknown) => {
    release();
    throw error;
  });
  const runtime = startRuntime(settings, bundle, files);
  // The socket keeps its address when Miniflare restarts a workerd that has died.
  const socket = runtime.unsafeGetDirectURL();
  const isWorkerFirst = workerFirst(configOf(bundle).assets.run_worker_first);
  route(front, settings, { files, worker: proxyTo(socket), isWorkerFirst });

  async function runJobs(): Promise<void> {
    try {
      const outcome = await runScheduled(runtime);
      if (outcome !== "ok") console.error(`The scheduled jobs ended with "${outcome}".`);
    } catch (error) {
      console.error("The scheduled jobs could not start:", error);
    }
  }
  const timer = setInterval(runJobs, JOBS_EVERY_MS).unref();

  async function stop(): Promise<void> {
    clearInterval(timer);
    front.close();
    front.closeAllConnections();
    // Disposing of a runtime that failed cleans up, and then throws that failure again.
    await runtime.dispose().catch(() => {});
    release();
  }

  await socket.catch(async (error: unknown) => {
    await stop();
    throw new Failure(`The server could not start on ${settings.data}. ${error}`);
  });
  await runJobs();
  return { url: urlOf(front.address() as AddressInfo), runtime, runJobs, stop };
}
