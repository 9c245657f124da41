/** Runs the built Worker, and a bare one beside it, on sockets that skip Miniflare's routing. */
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BUNDLE, runtimeOptions } from "@wordhand/cli/server";
import { CURRENT_VERSION } from "@wordhand/dictionary";
import { addDays, closeOf, startOf } from "@wordhand/engine";
import { buildSync } from "esbuild";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { CLOUDFLARE_ASSETS } from "../../support/cloudflare.ts";
import { DEAL } from "../../support/games.ts";
import { DAY, OPERATOR_TOKEN } from "./cast.ts";

const SOCKET = { host: "127.0.0.1", port: 0 };

function bundled(entry) {
  const entryPoints = [join(import.meta.dirname, entry)];
  const external = ["cloudflare:workers", "./index.js"];
  return { entryPoints, bundle: true, format: "esm", external };
}

function prepare(folder) {
  const root = join(folder, "bundle");
  cpSync(BUNDLE.root, root, { recursive: true });
  buildSync({ ...bundled("rig-entry.js"), outfile: join(root, "entry.js") });
  const variables = { WORDHAND_RATE_LIMITS: "off", WORDHAND_OPERATOR_TOKEN: OPERATOR_TOKEN };
  const settings = { data: join(folder, "data"), variables };
  return { root, settings, registry: join(folder, "registry") };
}

/** With `shared`, a Worker in another process can reach the game's objects. */
function launch({ root, settings, registry }, { inspected, withClient, shared }) {
  const options = runtimeOptions(settings, { root, main: "entry.js" });
  const { host, port, cf, resourcePersistencePath, ...game } = options;
  const bare = {
    name: "bare",
    compatibilityDate: game.compatibilityDate,
    modules: true,
    script: buildSync({ ...bundled("bare-entry.js"), write: false }).outputFiles[0].text,
    durableObjects: {
      TABLE: { className: "Table", useSQLite: true },
      RELAY: { className: "Relay", useSQLite: true },
    },
    unsafeDirectSockets: [SOCKET],
  };
  const unsafeDirectSockets = ["default", "Rig"].map((entrypoint) => ({ ...SOCKET, entrypoint }));
  // With assets, even a direct socket goes through their router.
  const asOnCloudflare = { cacheAPI: true, ...(withClient && { assets: CLOUDFLARE_ASSETS }) };
  return new Miniflare(
    convertV4MiniflareOptions({
      ...{ host, port, cf, resourcePersistencePath, ...(inspected && { inspectorPort: 0 }) },
      ...(shared && { unsafeDevRegistryPath: registry }),
      workers: [{ ...game, ...asOnCloudflare, unsafeDirectSockets }, bare],
    }),
  );
}

async function controlsOf(runtime, places) {
  const address = (worker, entrypoint) => runtime.unsafeGetDirectURL(worker, entrypoint);
  const door = await address("wordhand", "Rig");
  async function command(command, input) {
    const response = await fetch(door, {
      method: "POST",
      body: JSON.stringify({ command, input }),
    });
    if (!response.ok) throw new Error(`${command}: ${await response.text()}`);
    return response.json();
  }
  const rig = {
    ...places,
    runtime,
    game: await address("wordhand"),
    bare: await address("bare"),
    command,
    time: Date.parse(`${DAY}T12:00Z`),
    /** Moves the clock on, by default for long enough that every cached board is stale. */
    skip({ ms = 60_000, stopped = false } = {}) {
      rig.time += ms;
      rig.shift = rig.time - Date.now();
      return command("setClock", { time: rig.time, stopped });
    },
    deal(game, deal, day = DAY) {
      const closesAt = new Date(closeOf(day)).toISOString();
      return command("deal", { game, day, dictionary: CURRENT_VERSION, deal, closesAt });
    },
    /** Runs the next midnight's job to its end. */
    async midnight() {
      await rig.skip({ ms: startOf(addDays(DAY, 1)) - rig.time });
      const start = performance.now();
      let slowestCall = 0;
      const used = await rig.metered(async () => {
        for (let ms; ms !== null; slowestCall = Math.max(slowestCall, ms))
          ms = await command("catchUp");
      });
      return { ...used, slowestCall, ms: performance.now() - start };
    },
    /** What the Worker and its objects used while `work` ran, for each of `count` things. */
    async metered(work, count = 1) {
      await command("startMeter");
      await work();
      const used = Object.entries(await command("stopMeter"));
      return Object.fromEntries(used.map(([name, total]) => [name, total / count]));
    },
  };
  return rig;
}

/** Runs `measure` on a new game whose shards each hold a `crowd` and some `waiting` players. */
export async function withRig({ shards = 1, crowd, waiting, ...features }, measure) {
  const folder = mkdtempSync(join(tmpdir(), "wordhand-bench-"));
  const remove = () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  // Miniflare exits on Ctrl-C, which would leave gigabytes behind.
  process.once("exit", remove);
  const places = prepare(folder);
  const runtime = launch(places, features);
  try {
    const rig = await controlsOf(runtime, places);
    await rig.skip();
    await rig.deal("decks", DEAL);
    for (let shard = 1; shard <= shards; shard++) {
      await rig.command("addShard", { shard, crowd, waiting });
    }
    return await measure(rig);
  } finally {
    await runtime.dispose();
    process.off("exit", remove);
    remove();
  }
}
