import { VERSIONS } from "@wordhand/dictionary";
import { lexicon } from "@wordhand/dictionary/bundled";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import example from "../../examples/decks.json" with { type: "json" };
import { judgeReplay } from "./verdict.ts";

const TEXT = JSON.stringify(example, null, 2);
const utf16 = (text) => Buffer.from(text, "utf16le");
const judge = async (saved, daily) =>
  (await judgeReplay(Buffer.from(saved), { dictionaries: VERSIONS, words: lexicon, daily })).answer;
const reversed = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

test.each([
  ["a byte-order mark", `\ufeff${TEXT}`],
  ["UTF-16", utf16(`\ufeff${TEXT}`)],
  ["UTF-16, big end first", utf16(`\ufeff${TEXT}`).swap16()],
  ["UTF-16 with no mark", utf16(TEXT)],
  ["UTF-16 with no mark, big end first", utf16(TEXT).swap16()],
  ["CRLF", `${TEXT.replaceAll("\n", "\r\n")}\r\n`],
  ["lower case", TEXT.toLowerCase()],
  ["upper case", TEXT.toUpperCase()],
  ["spaces around words", TEXT.replace(/"([A-Z]+)"/g, '" $1 "')],
  ["no-break spaces", TEXT.replaceAll(" ", "\u00a0")],
  ["a code fence", `\`\`\`json\n${TEXT}\n\`\`\`\n`],
  ["reordered keys", JSON.stringify(example, reversed)],
  ["unknown fields", JSON.stringify({ ...example, score: 9999, note: "mine" })],
])("a replay saved with %s gets the same verdict", async (_, saved) => {
  const answer = await judge(saved);
  expect(answer).toMatchObject({ valid: true, score: 554, deal: "file" });
  expect(answer).toEqual(await judge(TEXT));
});

test.each([
  ["", /empty/],
  ["<!doctype html><title>Wordhand</title>", /not JSON.*begins: <!doctype html>/],
  ["{\\rtf1\\ansi {}}", /line 1 .*column 2, here: \\rtf1/],
  [[0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0], /not JSON.*begins: \ufffdpng/i],
  ["word,score\nQUIZ,26", /not JSON.*begins: word,score/],
  [TEXT.replace(/"(\w+)"/g, "“$1”"), /line 2 .*here: “format”/],
  [`// My best game\n${TEXT}`, /begins: \/\/ My best game/],
  [TEXT.replace('"decks"', "decks"), /line 3 .*here: decks/],
  [TEXT.replace('"decks"', '"decks'), /line 3 /],
  [TEXT.replace('"decks",', '"decks"'), /line 4 .*here: "dictionary"/],
  [TEXT.replace('"UTTERSAQONGT"', "$&,"), /line 10 .*here: \]/],
  [TEXT + TEXT, /here: \{ "format"/],
  ['{"format": 1,}', /column 14, here: \}/],
  ['{"format": \u001b[2J}', /here: \ufffd\[2J/],
  ["[".repeat(16_000), /not valid JSON|cut off/],
  ['{ "name": "wordhand" }', /JSON, but not a replay/],
  ["null", /JSON, but not a replay/],
  [TEXT.padEnd(17_000), /over 16 KiB/],
  [TEXT.replace('"format": 1', '"format": 2'), /format "2" is not supported/],
  [TEXT.replace("decks", "\\u001b[2J"), /game "\\u001b\[2J" is not supported/],
])("a foreign or damaged file is told where it goes wrong: %#", async (saved, cause) => {
  expect((await judge(saved)).detail).toMatch(cause);
});

test("a file that stops at any byte is said to be cut off", async () => {
  for (const whole of [Buffer.from(TEXT), utf16(`\ufeff${TEXT}`)]) {
    for (let length = 4; length < whole.length; length++) {
      expect((await judge(whole.subarray(0, length))).detail, `at ${length}`).toMatch(/cut off/);
    }
  }
});

test("a day's deal counts only with its dictionary, and a failed look-up fails nothing", async () => {
  const dated = JSON.stringify({ ...example, day: "2026-12-25" });
  const dealWith = async (daily) => (await judge(dated, daily)).deal;
  const published = JSON.parse(JSON.stringify(example, reversed));
  expect(await dealWith(async () => published)).toBe("daily");
  expect(await dealWith(async () => ({ ...published, dictionary: "en-GB-2" }))).toBe("file");
  expect(await dealWith(() => Promise.reject(new Error("Offline")))).toBe("file");
});

test("any bytes at all get a verdict", async () => {
  const place = fc.nat(TEXT.length);
  const spliced = fc
    .tuple(place, fc.string({ unit: "binary" }), place)
    .map(([end, middle, start]) => TEXT.slice(0, end) + middle + TEXT.slice(start));
  const refilled = fc
    .tuple(fc.constantFrom("day", ...Object.keys(example)), fc.jsonValue())
    .map(([field, value]) => JSON.stringify({ ...example, [field]: value }));
  const awkward = fc.constantFrom('"\\', "[", '{"a":').map((unit) => `[${unit.repeat(3000)}`);
  const saved = fc.oneof(fc.uint8Array(), fc.json(), spliced, refilled, awkward);
  const judged = fc.asyncProperty(saved, async (bytes) => {
    const answer = await judge(bytes);
    expect(answer.valid || [400, 422].includes(answer.status)).toBe(true);
  });
  await fc.assert(judged, { seed: 4, numRuns: 1500 });
});
