import { readFileSync } from "node:fs";
import { definitionsPath, sensesIn } from "@wordhand/dictionary/definitions";
import { expect, test } from "vitest";
import { clueFor } from "./clue.ts";

const read = (path) =>
  readFileSync(new URL(import.meta.resolve(`@wordhand/dictionary/${path}`)), "utf8");

test("every Crown word's first meaning serves as its clue", () => {
  const crown = read("lists/crown.txt").toUpperCase().trim().split(/\s+/);
  const unclued = crown.filter((word) => {
    const senses = sensesIn(JSON.parse(read(`dist${definitionsPath(word)}`)), word);
    return !clueFor(word, senses.slice(0, 1));
  });
  expect(crown.length).toBeGreaterThan(1000);
  expect(unclued).toEqual([]);
});

test.each([
  ["FESTIVAL", "festival", "a festival of music"],
  ["FESTIVAL", "festival", "a Festive day"],
  ["DAYLIGHT", "daylight", "the light of the sun"],
  ["SUNSHINE", "sunshine", "rays of the sun"],
  ["CHILDREN", "child", "more than one child"],
  ["THOUGHTS", "think", "what you think"],
])("no clue gives %s away: not a sense of %s such as “%s”", (word, lemma, text) => {
  const fair = { lemma, text: "an idea" };
  expect(clueFor(word, [{ lemma, text }])).toBeUndefined();
  expect(clueFor(word, [{ lemma, text }, fair])).toBe(fair);
});
