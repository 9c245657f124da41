import type { ChildProcess } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { readdirSync } from "node:fs";
import type { RequestListener } from "node:http";
import { basename, join } from "node:path";
import type { Overview } from "@wordhand/worker/api";
import wrangler from "@wordhand/worker/wrangler.json" with { type: "json" };
import { convertV4MiniflareOptions, Miniflare, Response } from "miniflare";
import { FOLDERS } from "#layout";
import { tether } from "../launch/lifetime.mjs";
import type { Files } from "./files.ts";
import { gateBefore, RUN_JOBS, SECRET } from "./gate.ts";
import type { Settings } from "./settings.ts";

export interface Bundle {
  /** The folder that holds the built Worker, and the name of its main module. */
  root: string;
  main: string;
}

export const BUNDLE: Bundle = { root: FOLDERS.worker, main: "index.js" };

// Miniflare does not hand out the workerd that it starts, or restarts, but Node announces it.
subscribe("child_process", (message) => {
  const child = (message as { process: ChildProcess }).process;
  child.once("spawn", () => {
    if (basename(child.spawnfile).startsWith("workerd")) tether(child, "KILL");
  });
});

/** Runs a built Worker on workerd. `jobs` tells the operator's page of the server's own work. */
export function startRuntime(
  settings: Settings,
  bundle: Bundle,
  files: Files,
  jobs: () => Overview["jobs"],
): Miniflare {
  const variables = { ...settings.variables, SERVER_SECRET: SECRET };
  const options = runtimeOptions({ ...settings, variables }, bundle, gateBefore(bundle.main));
  // Not `assets`, and not Miniflare's own port: each puts Workers of its own on a request's path.
  const served = {
    unsafeDirectSockets: [{ host: "127.0.0.1", port: 0, proxy: true }],
    serviceBindings: {
      [wrangler.assets.binding]: { node: assetsBinding(files) },
      SERVER_JOBS: () => Response.json(jobs()),
    },
    // Otherwise Miniflare's own port would fetch images for anyone, ahead of the gate.
    unsafeImageUrlTransformationsPassthrough: true,
  };
  return new Miniflare(convertV4MiniflareOptions({ ...options, ...served }));
}

/** Does what the Worker's cron trigger would. */
export async function runScheduled(runtime: Miniflare): Promise<void> {
  const headers = { ...RUN_JOBS, Accept: "text/plain" };
  const answer = await runtime.dispatchFetch("http://localhost", { headers });
  if (!answer.ok) throw new Error(await answer.text());
}

/** What answers the Worker's `env.ASSETS.fetch`. The Worker reads a file, so it wants it plain. */
function assetsBinding(files: Files): RequestListener {
  return (incoming, outgoing) => {
    incoming.headers["accept-encoding"] = "identity";
    files.send(new URL(`http://assets${incoming.url}`), incoming, outgoing);
  };
}

type Options = Parameters<typeof convertV4MiniflareOptions>[0];

/**
 * The Worker as `wrangler.json` describes it, but for its static files. `entry` is the source of a
 * module to run in place of its main one.
 */
export function runtimeOptions(
  { data, variables }: Pick<Settings, "data" | "variables">,
  bundle: Bundle,
  entry?: string,
): Options {
  const objects = wrangler.durable_objects.bindings.map(({ name, class_name }) => [
    name,
    { className: class_name, useSQLite: true },
  ]);
  const path = join(bundle.root, "server-entry.js");
  const entries = entry ? [{ type: "ESModule" as const, path, contents: entry }] : [];
  const limits = wrangler.ratelimits.map(({ name, ...limit }) => [name, limit]);
  return {
    host: "127.0.0.1",
    port: 0,
    cf: false,
    resourcePersistencePath: data,
    name: wrangler.name,
    compatibilityDate: wrangler.compatibility_date,
    modulesRoot: bundle.root,
    modules: [...entries, ...readModules(bundle)],
    bindings: { ...wrangler.vars, ...variables },
    kvNamespaces: wrangler.kv_namespaces.map(({ binding }) => binding),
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
