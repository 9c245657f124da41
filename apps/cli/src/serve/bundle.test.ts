import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { BUNDLE } from "./runtime.ts";

const read = (name) => readFileSync(join(BUNDLE.root, name));

test("the built Worker compiles no WebAssembly until an image is asked for", () => {
  const uses = String(read(BUNDLE.main)).match(/(import\(|from ?)"[^"]+\.wasm"/g);
  expect(uses).toEqual([expect.stringMatching(/^import\(/)]);
});

test("the built Worker fits the free plan's 3 MB, gzipped", () => {
  const modules = readdirSync(BUNDLE.root).filter((name) => !/\.(map|md)$/.test(name));
  expect(gzipSync(Buffer.concat(modules.map(read))).length).toBeLessThan(3_000_000);
});
