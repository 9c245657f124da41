import type { AddressInfo } from "node:net";
import wrangler from "@wordhand/worker/wrangler.json" with { type: "json" };
import type { Miniflare } from "miniflare";
import { FOLDERS } from "#layout";
import { NightlyBackups } from "../backups/nightly.ts";
import { Operator } from "../backups/operator.ts";
import { Failure } from "../terminal/failure.ts";
import { workerFirst } from "./asset-rules.ts";
import { serveFiles } from "./files.ts";
import { listen, route } from "./front.ts";
import { PASS, SECRET } from "./gate.ts";
import { proxyTo } from "./proxy.ts";
import { ProxyFaults } from "./proxy-faults.ts";
import { BUNDLE, runScheduled, startRuntime } from "./runtime.ts";
import type { Settings } from "./settings.ts";

export { runtimeOptions } from "./runtime.ts";
export { readSettings } from "./settings.ts";
export { prepareData } from "./upgrade.ts";
export { BUNDLE, FOLDERS };

/** As often as the cron trigger in `wrangler.json`, which fires only on Cloudflare. */
const JOBS_EVERY_MS = 10 * 60_000;

export interface GameServer {
  url: string;
  runtime: Miniflare;
  backups: NightlyBackups;
  runJobs(): Promise<void>;
  stop(): Promise<void>;
}

function urlOf({ address, port }: AddressInfo): string {
  // Browsers treat `localhost` as secure, which installing the app needs.
  if (["127.0.0.1", "0.0.0.0", "::"].includes(address)) return `http://localhost:${port}`;
  return `http://${address.includes(":") ? `[${address}]` : address}:${port}`;
}

/** The server as its own operator. It has an address that no player has, and so its own allowance. */
function ownOperator({ origin }: URL): Operator {
  return new Operator(origin, SECRET, { ...PASS, "CF-Connecting-IP": "0.0.0.0" });
}

/** Serves the whole game, with its deals under way, and keeps running its scheduled jobs. */
export async function startServer(settings: Settings, bundle = BUNDLE): Promise<GameServer> {
  const files = serveFiles(FOLDERS.client);
  const front = await listen(settings);
  const proxyFaults = new ProxyFaults();
  const backups = new NightlyBackups(settings.backups, async () =>
    ownOperator(await runtime.ready),
  );
  const runtime = startRuntime(settings, bundle, files, () => [
    backups.report(),
    ...proxyFaults.report(),
  ]);
  // The socket keeps its address when Miniflare restarts a workerd that has died.
  const socket = runtime.unsafeGetDirectURL();
  const isWorkerFirst = workerFirst(wrangler.assets.run_worker_first);
  route(front, settings, { files, worker: proxyTo(socket), proxyFaults, isWorkerFirst });

  function runJobs(): Promise<void> {
    return runScheduled(runtime).catch((error) =>
      console.error("The scheduled jobs failed:", error),
    );
  }
  const timer = setInterval(() => runJobs().then(() => backups.takeIfDue()), JOBS_EVERY_MS).unref();

  async function stop(): Promise<void> {
    clearInterval(timer);
    front.close();
    front.closeAllConnections();
    await backups.stop();
    // Disposing of a runtime that failed cleans up, and then throws that failure again.
    await runtime.dispose().catch(() => {});
  }

  await socket.catch(async (error: unknown) => {
    await stop();
    throw new Failure(`The server could not start on ${settings.data}. ${error}`);
  });
  await runJobs();
  return { url: urlOf(front.address() as AddressInfo), runtime, backups, runJobs, stop };
}
