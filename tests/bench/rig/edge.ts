/**
 * Runs copies of the Worker in a workerd of their own, against a rig's objects. The CPU time of that
 * process is then the Worker's alone, which is what Cloudflare limits to 10 ms on the free plan.
 */
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { runtimeOptions } from "@wordhand/cli/server";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";

const SOCKET = { host: "127.0.0.1", port: 0 };

function workerNamed(name, rig) {
  const options = runtimeOptions(rig.settings, { root: rig.root, main: "edge.js" });
  const { compatibilityDate, modulesRoot, modules, bindings, durableObjects } = options;
  const elsewhere = Object.entries(durableObjects).map(([binding, object]) => [
    binding,
    { ...object, scriptName: "wordhand" },
  ]);
  return {
    ...{ name, compatibilityDate, modulesRoot, modules, cacheAPI: false },
    bindings: { ...bindings, CLOCK_SHIFT: rig.shift },
    durableObjects: Object.fromEntries(elsewhere),
    serviceBindings: { STORE: { name: "wordhand", entrypoint: "Store" } },
    unsafeDirectSockets: [SOCKET],
  };
}

/** Starts some isolates, none of which has had a request. */
export async function startEdge(rig, isolates) {
  copyFileSync(join(import.meta.dirname, "edge-entry.js"), join(rig.root, "edge.js"));
  const names = Array.from({ length: isolates }, (_, index) => `edge-${index}`);
  const children = [];
  // Miniflare does not hand out the process that it starts, but Node announces it.
  const note = (message) => children.push(message.process);
  subscribe("child_process", note);
  const runtime = new Miniflare(
    convertV4MiniflareOptions({
      ...{ ...SOCKET, cf: false, unsafeDevRegistryPath: rig.registry },
      workers: names.map((name) => workerNamed(name, rig)),
    }),
  );
  const urls = await Promise.all(names.map((name) => runtime.unsafeGetDirectURL(name)));
  unsubscribe("child_process", note);
  const workerd = children.findLast(({ spawnfile }) => spawnfile.endsWith("workerd"));
  return {
    urls,
    /** The milliseconds for which the thread that runs the isolates has been on a core. */
    cpuMs: () => Number.parseInt(readFileSync(`/proc/${workerd.pid}/schedstat`, "utf8"), 10) / 1e6,
    stop: () => runtime.dispose(),
  };
}
