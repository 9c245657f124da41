import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { FOLDERS } from "#layout";
import { BUNDLE } from "./runtime.ts";

const read = (name) => readFileSync(join(BUNDLE.root, name));

test("the built Worker compiles no WebAssembly until an image is asked for", () => {
  const uses = String(read(BUNDLE.main)).match(/(import\(|from ?)"[^"]+\.wasm"/g);
  expect(uses).toEqual([expect.stringMatching(/^import\(/)]);
});

test("the site has the notices of its libraries, of Takumi and of the font inside it", () => {
  const sections = readFileSync(join(FOLDERS.client, "licences.txt"), "utf8").split(/^={80}\n/m);
  for (const name of ["solid-js", "hono", "@takumi-rs/wasm", "Geist,"]) {
    expect(sections.find((text) => text.startsWith(`${name} `))).toMatch(/hereby granted/);
  }
});

/** The client's scripts with these names, and all that they import before they can run. */
function loadedWith(...names) {
  const folder = join(FOLDERS.client, "assets");
  const isNamed = (name) => (file) => new RegExp(`^${name}-[\\w-]{8}\\.js$`).test(file);
  const files = new Set(names.map((name) => readdirSync(folder).find(isNamed(name))));
  let code = "";
  for (const file of files) {
    const text = readFileSync(join(folder, file), "utf8");
    for (const [, next] of text.matchAll(/(?:from|import) ?["`]\.\/([^"`]+\.js)/g)) files.add(next);
    code += text;
  }
  return code;
}

test.each([
  ["the solver", "too-hard", "solver.worker"],
  ["a room's code", "/socket", "rooms"],
  ["Joker Run's table", "End the run", "run"],
])("neither Home nor the Daily Challenge waits for %s", (_, mark, chunk) => {
  expect(loadedWith(chunk).includes(mark), `${mark} marks ${chunk}`).toBe(true);
  expect(loadedWith("app", "home", "table", "decks").includes(mark)).toBe(false);
});
