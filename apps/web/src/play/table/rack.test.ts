import { seededRandom } from "@wordhand/engine";
import { expect, test } from "vitest";
import {
  clashIn,
  layWord,
  lettersOf,
  removeWord,
  shuffle,
  sort,
  tap,
  textOf,
  type,
} from "./rack.ts";

const letters = "SUCIIXATOFVPLER";
const dealt = { letters, hand: [...letters].map((_, card) => card), words: [], draft: [] };
const after = (words) => words.split(" ").reduce(layWord, dealt);

test("typing keeps the card that was tapped, where two have the letter", () => {
  expect(type(tap(dealt, 4), "II").draft.map((slot) => slot.card)).toEqual([4, 3]);
});

test("a typed letter with no free card gets one when a word is removed", () => {
  const rack = type(after("FUR"), "FIX");
  expect(rack.draft[0]).toEqual({ letter: "F", card: null });
  expect(removeWord(rack, "FUR").draft[0]).toEqual({ letter: "F", card: 9 });
});

test("tapping a card in the draft takes it back", () => {
  expect(textOf(tap(type(dealt, "FUR"), 1).draft)).toBe("FR");
});

test("a card that is wanted twice, by tap or by key, is said to serve once", () => {
  expect(tap(after("FUR"), 1)).toBe("The U is in FUR, and each card serves once.");
  expect(clashIn(type(after("FUR"), "FIX"))).toBe("The F is in FUR, and each card serves once.");
  expect(clashIn(type(after("FUR"), "ZIP")), "no word has a Z").toBeUndefined();
});

test("nothing is spelt past nine letters, or past three words", () => {
  expect(type(dealt, "EXPLICITLY")).toBe("A word has 9 letters at most.");
  expect(tap(type(dealt, "VICARIOUS"), 5)).toBe("A word has 9 letters at most.");
  expect(type(after("FUR LIP OVA"), "S")).toMatch(/^All three words are down/);
  expect(tap(after("FUR LIP OVA"), 0)).toMatch(/^All three words are down/);
});

test("Sort puts vowels first, and Shuffle keeps the same cards", () => {
  expect(lettersOf(dealt, sort(dealt).hand)).toBe("AEIIOUCFLPRSTVX");
  const { hand } = shuffle(dealt, seededRandom(1));
  expect(hand).not.toEqual(dealt.hand);
  expect(hand.toSorted((a, b) => a - b)).toEqual(dealt.hand);
});
