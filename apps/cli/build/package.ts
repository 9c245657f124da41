/** Assembles what the `wordhand` package ships in `dist`: the command, the game and the licences. */
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { licences } from "@wordhand/web/licences";
import { build } from "esbuild";
import { FOLDERS } from "#layout";

const CLI = fileURLToPath(new URL("..", import.meta.url));
const DIST = join(CLI, "dist");

rmSync(DIST, { recursive: true, force: true });
await build({
  absWorkingDir: CLI,
  entryPoints: ["src/bin.ts", "src/main.ts"],
  outdir: DIST,
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  conditions: ["installed"],
  // Some of the bundled libraries are CommonJS, and require Node's own modules.
  banner: {
    js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);',
  },
  // The package's one dependency: it brings the right workerd for the machine.
  external: ["miniflare"],
});
cpSync(FOLDERS.client, join(DIST, "client"), { recursive: true });
cpSync(FOLDERS.worker, join(DIST, "worker"), {
  recursive: true,
  filter: (path) => !/\.(map|md)$/.test(path),
});
writeFileSync(join(DIST, "LICENSES.txt"), licences(["cli", "web", "worker"]));
