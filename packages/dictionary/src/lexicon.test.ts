import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Lexicon, packWords } from "./lexicon.ts";

const letters = (minLength, maxLength) =>
  fc.string({ unit: fc.constantFrom(..."ABZ"), minLength, maxLength });
const lists = fc.array(letters(1, 6), { maxLength: 60, size: "max" });

test("words are packed in order, each after the length it shares with the last", () => {
  expect(packWords(["COT", "CATS", "CAT", "CAT"])).toBe("0CAT3S1OT");
});

test.each(["", "cat", "CAFÉ", "ABCDEFGHIJ"])("%j cannot be packed", (word) => {
  expect(() => packWords([word])).toThrow("letters of A–Z");
});

test("a lexicon holds exactly its words", async () => {
  await fc.assert(
    fc.property(lists, fc.array(letters(0, 7), { minLength: 30 }), (words, others) => {
      const lexicon = new Lexicon(packWords(words));
      const asked = [...words, ...others];
      expect(asked.filter((w) => lexicon.has(w))).toEqual(asked.filter((w) => words.includes(w)));
    }),
    { seed: 1, numRuns: 400 },
  );
});

test.each(["cat", "CAT3S", "CAT ", "C@T", "0CAT"])("%j is not mistaken for CAT", (text) => {
  expect(new Lexicon(packWords(["CAT", "CATS"])).has(text)).toBe(false);
});

test("the words within some letters use each letter at most once", async () => {
  const count = (text, letter) => text.split(letter).length;
  await fc.assert(
    fc.property(lists, letters(0, 8), (words, hand) => {
      const fits = (word) => [...word].every((l) => count(word, l) <= count(hand, l));
      const expected = [...new Set(words)].filter(fits).sort();
      expect(new Lexicon(packWords(words)).within(hand)).toEqual(expected);
    }),
    { seed: 2, numRuns: 400 },
  );
});
