import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { filterBytes, lexicon, packedList } from "./bundled.ts";
import { readFilter } from "./filter.ts";

const list = (name) =>
  readFileSync(new URL(`../lists/en-GB-1/${name}.txt`, import.meta.url), "utf8")
    .toUpperCase()
    .trim()
    .split("\n");
const words = list("words");
const exact = lexicon("en-GB-1");
const filter = readFilter(filterBytes("en-GB-1").buffer);

test("the lexicon and the filter both hold all 144,140 words", () => {
  expect(words.filter((word) => exact.has(word) && filter.has(word))).toHaveLength(144_140);
});

test("everyday and masked words are playable; American spellings and slurs are not", () => {
  expect([...list("everyday"), ...list("masked")].filter((word) => !exact.has(word))).toEqual([]);
  expect([...list("american"), ...list("slurs")].filter((word) => exact.has(word))).toEqual([]);
});

test("the filter passes about one non-word in a thousand, and the lexicon none", () => {
  const known = new Set(words);
  const others = words.map((word) => `${word.slice(0, -1)}QX`).filter((word) => !known.has(word));
  const rate = others.filter((word) => filter.has(word)).length / others.length;
  expect(rate).toBeGreaterThan(0);
  expect(rate).toBeLessThan(0.002);
  expect(others.filter((word) => exact.has(word))).toEqual([]);
});

test("bytes that are not a filter are refused", () => {
  expect(() => readFilter(new ArrayBuffer(64))).toThrow("Unknown Bloom filter format 0");
});

test("en-GB-1 always builds to the same bytes, since browsers and KV keep them for good", () => {
  const hash = createHash("sha256").update(filterBytes("en-GB-1"));
  for (const name of ["words", "everyday", "american", "masked"]) {
    hash.update(packedList("en-GB-1", name));
  }
  expect(hash.digest("hex")).toMatchInlineSnapshot(
    `"e1deb99c833fada41ac434c1e2f420bf8a8c1824a1b7cec8578b7c1402494cce"`,
  );
});
