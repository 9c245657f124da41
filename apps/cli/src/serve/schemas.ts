/**
 * How many steps of its schema each class of object has, in a data folder and in a build. Both are
 * read from the objects' own `migrations` tables, so there is no list to keep up to date.
 */
import { existsSync, mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import wrangler from "@wordhand/worker/wrangler.json" with { type: "json" };
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { type Bundle, runtimeOptions } from "./runtime.ts";

export type Schemas = Record<string, number>;

/** An object migrates as it wakes, so no object of a class is ahead of the one written last. */
function lastWritten(folder: string): string | undefined {
  const [last] = (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => /^[\da-f]+\.sqlite(-wal)?$/.test(name))
    .map((name) => ({ name, stats: statSync(join(folder, name)) }))
    .filter(({ stats }) => stats.size > 0)
    .sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs);
  return last && join(folder, last.name.replace(/-wal$/, ""));
}

function stepsIn(file: string): number {
  const database = new DatabaseSync(file, { readOnly: true });
  try {
    if (!database.prepare("SELECT 1 FROM sqlite_master WHERE name = 'migrations'").get()) return 0;
    return Number(database.prepare("SELECT max(version) AS steps FROM migrations").get()?.steps);
  } finally {
    database.close();
  }
}

export function schemasIn(data: string): Schemas {
  const { name, durable_objects } = wrangler;
  return Object.fromEntries(
    durable_objects.bindings.map(({ class_name }) => {
      const file = lastWritten(join(data, "do", `${name}-${class_name}`));
      return [class_name, file ? stepsIn(file) : 0];
    }),
  );
}

/** Makes one object of each class in a scratch folder. Any call wakes one, even to no method. */
export async function schemasOf(bundle: Bundle): Promise<Schemas> {
  const bindings = wrangler.durable_objects.bindings.map(({ name }) => name);
  const entry = `
    export * from "./${bundle.main}";
    export default {
      async fetch(_, env) {
        const objects = ${JSON.stringify(bindings)}.map((name) => env[name].getByName("1"));
        await Promise.allSettled(objects.map((object) => object.noSuchMethod()));
        return new Response();
      },
    };`;
  const data = mkdtempSync(join(tmpdir(), "wordhand-"));
  const options = { ...runtimeOptions({ data }, bundle, entry), handleStructuredLogs: () => {} };
  const runtime = new Miniflare(convertV4MiniflareOptions(options));
  try {
    await runtime.dispatchFetch("http://localhost").finally(() => runtime.dispose());
    return schemasIn(data);
  } finally {
    rmSync(data, { recursive: true, force: true });
  }
}
