import { globSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { build } from "esbuild";
import { ROOT } from "../support/command.ts";

/** Every import between our own source files, as [from, to]. Those of types alone are gone. */
async function imports() {
  const files = globSync("{apps,packages}/*/{src,build}/**/*.{ts,tsx,mjs}", { cwd: ROOT });
  const onlySources = (bundler) =>
    bundler.onResolve({ filter: /./ }, ({ path }) => {
      if (!/^\..*\.(ts|tsx|mjs)$/.test(path)) return { external: true };
    });
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: files.filter((file) => !/\.(test|d)\.ts$/.test(file)).map((file) => `./${file}`),
    plugins: [{ name: "only-sources", setup: onlySources }],
    bundle: true,
    splitting: true,
    format: "esm",
    jsx: "preserve",
    outdir: "unwritten",
    write: false,
    metafile: true,
  });
  return Object.entries(metafile.inputs).flatMap(([from, input]) =>
    input.imports.filter(({ external }) => !external).map(({ path }) => [from, path]),
  );
}

/** The two neighbours, each a file or a folder, at which an import's paths part. */
function neighboursOf(paths) {
  const [from, to] = paths.map((path) => path.split(/(?<=\/)/));
  const depth = from.findIndex((part, index) => part !== to[index]);
  return [from, to].map((parts) => parts.slice(0, depth + 1).join(""));
}

/** The imports that lie on a cycle through a folder. */
function inFolderCycles(all) {
  const links = Map.groupBy(all.map(neighboursOf), ([from]) => from);
  const reachedFrom = (start) => {
    const reached = new Set([start]);
    for (const one of reached) for (const [, next] of links.get(one) ?? []) reached.add(next);
    return reached;
  };
  return all.filter((paths) => {
    const [from, to] = neighboursOf(paths);
    return (from.endsWith("/") || to.endsWith("/")) && reachedFrom(to).has(from);
  });
}

test("folders that import each other are a cycle, even if no file is in one", () => {
  const cycle = [
    ["src/a/one.ts", "src/b/deep/one.ts"],
    ["src/b/two.ts", "src/loose.ts"],
    ["src/loose.ts", "src/a/two.ts"],
  ];
  expect(inFolderCycles([...cycle, ["src/main.ts", "src/a/one.ts"]])).toEqual(cycle);
  expect(inFolderCycles(cycle.slice(1))).toEqual([]);
});

test("no cycle of imports joins folders, in any package", async () => {
  const all = await imports();
  const packages = new Set(all.map(([from]) => from.split("/", 2).join("/")));
  expect([...packages].sort()).toEqual(globSync("{apps,packages}/*", { cwd: ROOT }).sort());
  expect(inFolderCycles(all).map((paths) => paths.join(" imports "))).toEqual([]);
});
