import type { AddressInfo } from "node:net";
import type { Miniflare } from "miniflare";
import { Failure } from "../terminal/failure.ts";
import { claimFolder } from "./folder.ts";
import { forwardTo, listen } from "./front.ts";
import { BUNDLE, startRuntime } from "./runtime.ts";
import type { Settings } from "./settings.ts";

export { runtimeOptions } from "./runtime.ts";
export { readSettings } from "./settings.ts";
export { BUNDLE };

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

/** Serves the whole game, with today dealt, and keeps running its scheduled jobs. */
export async function startServer(settings: Settings, bundle = BUNDLE): Promise<GameServer> {
  const release = claimFolder(settings.data);
  const front = await listen(settings).catch((error: unknown) => {
    release();
    throw error;
  });
  const runtime = startRuntime(settings, bundle);
  front.on("request", forwardTo(runtime.ready, settings));

  async function runJobs(): Promise<void> {
    try {
      const { outcome } = await (await runtime.getWorker()).scheduled();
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

  await runtime.ready.catch(async (error: unknown) => {
    await stop();
    throw new Failure(`The server could not start on ${settings.data}. ${error}`);
  });
  await runJobs();
  return { url: urlOf(front.address() as AddressInfo), runtime, runJobs, stop };
}
