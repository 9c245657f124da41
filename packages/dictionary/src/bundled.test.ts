import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import spellings from "../lists/spellings.json" with { type: "json" };
import { filterBytes, lexicon, packedList } from "./bundled.ts";
import { readFilter } from "./filter.ts";
import { packWords } from "./lexicon.ts";
import { currentLists, slurs, twinWordsAfter } from "./lists.ts";
import { CURRENT_VERSION, newestVersion, readSpelling } from "./versions.ts";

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

test.each([
  ["en-GB-1", "e1deb99c833fada41ac434c1e2f420bf8a8c1824a1b7cec8578b7c1402494cce"],
  ["en-GB-2", "748493eb99fcbda1f62db70e1fad87292d0cfeb94c93783ec874be70bfc3c862"],
  ["en-GB-US-2", "e2489dd8e6455a7ec4cafc4562f9b183b83be5a9b3233c1ad938fc8610c79283"],
])(
  "%s always builds to the same bytes, since browsers and KV keep them for good",
  (version, sum) => {
    const hash = createHash("sha256").update(filterBytes(version));
    for (const name of ["words", "everyday", "american", "masked"]) {
      hash.update(packedList(version, name));
    }
    expect(hash.digest("hex")).toBe(sum);
  },
);

test.each([
  ["words", "REHOME REGIFTED SKILLSETS OUTRO FUTSAL PHOTOBOMB GOUDA STILTON YUZU", true],
  ["words", "EWW LOL CONFIG FOMO OBVS", true],
  ["everyday", "YAY HAH NAN HOODIE TOURISM YEAH", true],
  ["everyday", "NON BRAZENING JEWELLING", false],
])("in the %s list, %s are %s for en-GB-2, and the opposite for en-GB-1", (name, text, isIn) => {
  const held = (version) => text.split(" ").map((word) => lexicon(version, name).has(word));
  expect(held("en-GB-2")).not.toContain(!isIn);
  expect(held("en-GB-1")).not.toContain(isIn);
});

test("the newest lexicon and filter hold every word, and it is at most 200 KB as sent", () => {
  const newest = lexicon(CURRENT_VERSION);
  const bloom = readFilter(filterBytes(CURRENT_VERSION).buffer);
  const all = [...currentLists().words];
  expect(all.filter((word) => !newest.has(word) || !bloom.has(word))).toEqual([]);
  expect(gzipSync(packedList(CURRENT_VERSION, "words")).length).toBeLessThanOrEqual(200_000);
});

test("with both spellings, American ones are words but not everyday words, and nothing else changes", () => {
  const [british, both] = [newestVersion("british"), newestVersion("both")];
  const american = [...twinWordsAfter(british)];
  const listedSlurs = slurs();
  const bloom = readFilter(filterBytes(both).buffer);
  expect(american).toEqual(expect.arrayContaining(["COLOR", "TRAVELED", "PAJAMAS"]));
  expect(packedList(both, "words")).toBe(packWords([...currentLists().words, ...american]));
  expect(american.filter((word) => !bloom.has(word) || lexicon(british).has(word))).toEqual([]);
  expect(american.filter((word) => listedSlurs.has(word))).toEqual([]);
  expect(packedList(both, "everyday")).toBe(packedList(british, "everyday"));
});

test("the spelling is British unless it is set, in any case, and a mistake is named", () => {
  expect([undefined, "", " Both "].map(readSpelling)).toEqual(["british", "british", "both"]);
  expect(() => readSpelling("american")).toThrow('must be "british" or "both", not "american"');
});

test("no slur is playable, and the list of slurs holds their plurals", () => {
  const listed = slurs();
  expect([...listed].filter((word) => lexicon(CURRENT_VERSION).has(word))).toEqual([]);
  const nouns = [...listed].filter((word) => /(MAN|[^A]{2}ER|HEAD|OON|IE)$/.test(word));
  const plural = (word) => (word.endsWith("MAN") ? word.replace(/MAN$/, "MEN") : `${word}S`);
  expect(nouns.length).toBeGreaterThan(20);
  expect(nouns.filter((word) => !/IER$/.test(word) && !listed.has(plural(word)))).toEqual([]);
});

test("each British spelling that a refusal gives is playable, if it is short enough", () => {
  const newest = lexicon(CURRENT_VERSION);
  const british = Object.values(spellings).filter((word) => word.length <= 9);
  expect(british).toContain("COLOUR");
  expect(british.filter((word) => !newest.has(word))).toEqual([]);
});

test("under 2% of the words that players would try are refused", () => {
  const tried = readFileSync(new URL("../lists/tried.txt", import.meta.url), "utf8").match(/\w+/g);
  const words = lexicon(CURRENT_VERSION);
  expect(tried).toHaveLength(600);
  expect(tried.filter((word) => !words.has(word.toUpperCase())).length).toBeLessThan(12);
});
