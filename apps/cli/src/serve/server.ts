import { accessSync, constants, mkdirSync } from "node:fs";
import type { AddressInfo } from "node:net";
import type { Miniflare } from "miniflare";
import { codeOf, Failure } from "../failure.ts";
import { forwardTo, listen } from "./front.ts";
import { BUNDLE, startRuntime } from "./runtime.ts";
import type { Settings } from "./settings.ts";

export { BUNDLE };

/** As often as the cron trigger in `wrangler.json`, which fires only on Cloudflare. */
const JOBS_EVERY_MS = 10 * 60_000;

export interface GameServer {
  url: string;
  runtime: Miniflare;
  runJobs(): Promise<void>;
  stop(): Promise<void>;
}

function prepareFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw new Failure(`Cannot write to ${folder} (${codeOf(error)}). Set WORDHAND_DATA elsewhere.`);
  }
}

function urlOf({ address, port }: AddressInfo): string {
  // Browsers treat `localhost` as secure, which installing the app needs.
  if (["127.0.0.1", "0.0.0.0", "::"].includes(address)) return `http://localhost:${port}`;
  return `http://${address.includes(":") ? `[${address}]` : address}:${port}`;
}

/** Serves the whole game, with today dealt, and keeps running its scheduled jobs. */
export async function startServer(settings: Settings, bundle = BUNDLE): Promise<GameServer> {
  prepareFolder(settings.data);
  const front = await listen(settings);
  const runtime = startRuntime(settings.data, bundle);
  front.on("request", forwardTo(runtime.ready));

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
    await runtime.dispose();
  }

  await runtime.ready.catch(async (error: unknown) => {
    front.close();
    throw error;
  });
  await runJobs();
  return { url: urlOf(front.address() as AddressInfo), runtime, runJobs, stop };
}
