import type { ChildProcess } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { readdirSync } from "node:fs";
import type { RequestListener } from "node:http";
import { basename, join } from "node:path";
import wrangler from "@wordhand/worker/wrangler.json" with { type: "json" };
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { FOLDERS } from "#layout";
import { tether } from "../launch/lifetime.mjs";
import type { Files } from "./files.ts";
import type { Settings } from "./settings.ts";

interface Config extends Omit<typeof wrangler, "vars"> {
  vars?: Record<string, string>;
}

export interface Bundle {
  /** The folder that holds the built Worker, and the name of its main module. */
  root: string;
  main: string;
  config?: Config;
}

export function configOf(bundle: Bundle): Config {
  return bundle.config ?? wrangler;
}

export const BUNDLE: Bundle = { root: FOLDERS.worker, main: "index.js" };

// Miniflare does not hand out the workerd that it starts, or restarts, but Node announces it.
subscribe("child_process", (message) => {
  const child = (message as { process: ChildProcess }).process;
  child.once("spawn", () => {
    if (basename(child.spawnfile).startsWith("workerd")) tether(child, "KILL");
  });
});

/** Runs a built Worker on workerd, on a private loopback port. */
export function startRuntime(settings: Settings, bundle: Bundle, files: Files): Miniflare {
  // Not `assets`, and not Miniflare's own port: each puts Workers of its own on a request's path.
  const served = {
    unsafeDirectSockets: [{ host: "127.0.0.1", port: 0, proxy: true }],
    serviceBindings: { [configOf(bundle).assets.binding]: { node: assetsBinding(files) } },
    unsafeTriggerHandlers: true,
  };
  return new Miniflare(
    convertV4MiniflareOptions({ ...runtimeOptions(settings, bundle), ...served }),
  );
}

/** Fires the Worker's cron trigger, and gives its outcome. */
export async function runScheduled(runtime: Miniflare): Promise<string> {
  // `getWorker().scheduled()` would start a thread, and keep its memory for good.
  return (await runtime.dispatchFetch("http://localhost/cdn-cgi/local/scheduled")).text();
}

/** What answers the Worker's `env.ASSETS.fetch`. The Worker reads a file, so it wants it plain. */
function assetsBinding(files: Files): RequestListener {
  return (incoming, outgoing) => {
    incoming.headers["accept-encoding"] = "identity";
    files.send(new URL(`http://assets${incoming.url}`), incoming, outgoing);
  };
}

type Options = Parameters<typeof convertV4MiniflareOptions>[0];

/** The Worker as `wrangler.json` describes it, but for its static files. */
export function runtimeOptions({ data, variables }: Settings, bundle: Bundle): Options {
  const config = configOf(bundle);
  const objects = config.durable_objects.bindings.map(({ name, class_name }) => [
    name,
    { className: class_name, useSQLite: true },
  ]);
  const limits = config.ratelimits.map(({ name, ...limit }) => [name, limit]);
  return {
    host: "127.0.0.1",
    port: 0,
    cf: false,
    resourcePersistencePath: data,
    name: config.name,
    compatibilityDate: config.compatibility_date,
    modulesRoot: bundle.root,
    modules: readModules(bundle),
    bindings: { ...config.vars, ...variables },
    kvNamespaces: config.kv_namespaces.map(({ binding }) => binding),
    durableObjects: Object.fromEntries(objects),
    ratelimits: Object.fromEntries(limits),
    // Its cache is on disk and is never swept. The Worker's own, in memory, have limits.
    cacheAPI: false,
  };
}

const MODULE_TYPES = {
  ".js": "ESModule",
  ".wasm": "CompiledWasm",
  ".bin": "Data",
  ".woff2": "Data",
} as const;
type Module = { type: (typeof MODULE_TYPES)[keyof typeof MODULE_TYPES]; path: string };

/** Every module in the bundle, the main one first. */
function readModules({ root, main }: Bundle): Module[] {
  const names = [main, ...readdirSync(root).filter((name) => name !== main)];
  return names.flatMap((name) =>
    Object.entries(MODULE_TYPES)
      .filter(([ending]) => name.endsWith(ending))
      .map(([, type]) => ({ type, path: join(root, name) })),
  );
}
