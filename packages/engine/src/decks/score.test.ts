import { expect, test } from "vitest";
import { scoreWord } from "./score.ts";

test.each([
  ["CAT", 4, 0, [], 4],
  ["QUIZ", 13, 0, ["rare"], 26],
  ["STRING", 8, 10, [], 18],
  ["RHYTHMS", 14, 15, [], 29],
  ["EXPLICIT", 16, 20, ["vowels", "rare"], 144],
  ["OBJECTIVE", 19, 25, ["vowels", "rare"], 176],
  ["YOYO", 8, 0, [], 8],
  ["LEVEL", 10, 0, ["palindrome"], 30],
  ["ROTATOR", 7, 15, ["vowels", "palindrome"], 132],
])("%s is (%i + %i) × %j = %i", (word, cards, lengthBonus, multipliers, points) => {
  expect(scoreWord(word)).toEqual({ word, cards, lengthBonus, multipliers, points });
});
