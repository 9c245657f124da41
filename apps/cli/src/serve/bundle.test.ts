import { readFileSync } from "node:fs";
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
