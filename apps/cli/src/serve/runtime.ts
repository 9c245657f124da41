import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import config from "@wordhand/worker/wrangler.json" with { type: "json" };
import { convertV4MiniflareOptions, Miniflare } from "miniflare";

const WORKER = import.meta.resolve("@wordhand/worker/wrangler.json");

/** The folder that holds the built Worker, and the name of its main module. */
export const BUNDLE = { root: fileURLToPath(new URL("dist", WORKER)), main: "index.js" };

/** Runs a built Worker on workerd as `wrangler.json` describes it, on a private loopback port. */
export function startRuntime(data: string, bundle: typeof BUNDLE): Miniflare {
  const objects = config.durable_objects.bindings.map(({ name, class_name }) => [
    name,
    { className: class_name, useSQLite: true },
  ]);
  return new Miniflare(
    convertV4MiniflareOptions({
      host: "127.0.0.1",
      port: 0,
      cf: false,
      resourcePersistencePath: data,
      name: config.name,
      compatibilityDate: config.compatibility_date,
      modulesRoot: bundle.root,
      modules: readModules(bundle),
      kvNamespaces: config.kv_namespaces.map(({ binding }) => binding),
      durableObjects: Object.fromEntries(objects),
      assets: {
        binding: config.assets.binding,
        directory: fileURLToPath(new URL(config.assets.directory, WORKER)),
        run_worker_first: config.assets.run_worker_first,
        routerConfig: { has_user_worker: true },
        assetConfig: { not_found_handling: "single-page-application" },
      },
    }),
  );
}

const MODULE_TYPES = {
  ".js": "ESModule",
  ".wasm": "CompiledWasm",
  ".bin": "Data",
  ".woff2": "Data",
} as const;
type Module = { type: (typeof MODULE_TYPES)[keyof typeof MODULE_TYPES]; path: string };

/** Every module in the bundle, the main one first. */
function readModules({ root, main }: typeof BUNDLE): Module[] {
  const names = [main, ...readdirSync(root).filter((name) => name !== main)];
  return names.flatMap((name) =>
    Object.entries(MODULE_TYPES)
      .filter(([ending]) => name.endsWith(ending))
      .map(([, type]) => ({ type, path: join(root, name) })),
  );
}
