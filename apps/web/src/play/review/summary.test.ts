import { expect, test } from "vitest";
import { summaryOf, worstOf } from "./summary.ts";

test.each([
  [[0, 0, 0], "everyday", "No move could have been better with everyday words."],
  [[0, 0, 0], "words", "No move could have been better."],
  [[5, 0, 20], "words", "25 points left to find on the way to Perfect."],
  [[5, -9, 0], "everyday", "5 points left to find, and 9 gained by rarer words: 4 past Gold."],
])("%j left to find with the %s list is summed up as: %s", (left, list, summary) => {
  expect(summaryOf(left, list)).toBe(summary);
});

test("the worst move is the first with most left to find, and a flawless game has none", () => {
  expect([worstOf([3, 9, 9]), worstOf([0, -4, 0])]).toEqual([1, -1]);
});
