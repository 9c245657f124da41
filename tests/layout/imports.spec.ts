import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { ROOT } from "../support/command.ts";

const IMPORT =
  /(?:^(?:import|export)(?<type> type)?(?: [^;=]*? from)? |import\(\s*)"(?<path>\.[^"]*\.(?:tsx?|mjs))"/gm;

/** Every import between our own source files. */
const IMPORTS = globSync("{apps,packages}/*/{src,build}/**/*.{ts,tsx,mjs}", { cwd: ROOT })
  .filter((file) => !/\.(test|d)\.ts$/.test(file))
  .flatMap((from) =>
    Array.from(readFileSync(join(ROOT, from), "utf8").matchAll(IMPORT), ({ groups }) => ({
      paths: [from, join(from, "..", groups.path)],
      isType: Boolean(groups.type),
    })),
  );

/** The two neighbours, each a file or a folder, at which an import's paths part. */
function neighboursOf(paths) {
  const [from, to] = paths.map((path) => path.split(/(?<=\/)/));
  const depth = from.findIndex((part, index) => part !== to[index]);
  return [from, to].map((parts) => parts.slice(0, depth + 1).join(""));
}

/** The imports that lie on a circle of files, or of whatever `endsOf` makes of each import. */
function inCircles(imports, endsOf = (paths) => paths) {
  const links = Map.groupBy(
    imports.map(({ paths }) => endsOf(paths)),
    ([from]) => from,
  );
  const isInCircle = ([from, to]) => {
    const reached = new Set([to]);
    for (const one of reached) for (const [, next] of links.get(one) ?? []) reached.add(next);
    return reached.has(from);
  };
  return imports.flatMap(({ paths }) => (isInCircle(endsOf(paths)) ? paths.join(" imports ") : []));
}

test("folders that import each other are a circle, even if no file is in one", () => {
  const circle = [
    ["src/a/one.ts", "src/b/deep/one.ts"],
    ["src/b/two.ts", "src/loose.ts"],
    ["src/loose.ts", "src/a/two.ts"],
  ].map((paths) => ({ paths }));
  expect(inCircles(circle)).toEqual([]);
  expect(inCircles(circle, neighboursOf)).toHaveLength(3);
  expect(inCircles(circle.slice(1), neighboursOf)).toEqual([]);
});

test("no circle of imports joins folders, in any package", () => {
  const packages = new Set(IMPORTS.map(({ paths: [from] }) => from.split("/", 2).join("/")));
  expect([...packages].sort()).toEqual(globSync("{apps,packages}/*", { cwd: ROOT }).sort());
  // The Worker's edge and objects know each other's types, since they call each other.
  const binding = IMPORTS.filter(
    ({ paths, isType }) => !(isType && paths[0].startsWith("apps/worker/")),
  );
  expect(inCircles(binding, neighboursOf)).toEqual([]);
});

test("no circle of imports joins files, even by their types", () => {
  expect(IMPORTS.some(({ isType }) => isType)).toBe(true);
  // Every object is given the bindings, whose type must name every object.
  const others = IMPORTS.filter(({ paths: [from] }) => from !== "apps/worker/src/env.ts");
  expect(inCircles(others)).toEqual([]);
});
