import { expect, test } from "vitest";
import { shareText } from "./share-text.ts";

const words = [
  { length: 8, multiplier: 4 },
  { length: 3, multiplier: 1 },
];
const outline = [
  { points: 150, words },
  { points: 0, words: [] },
];
const result = { title: "Daily Challenge", day: "2027-01-05", score: 150, outline };

test("an outcome follows the score, and a bonus stands apart from its round", () => {
  const last = { points: 8, bonus: 32, words: [{ length: 2, multiplier: 1 }] };
  const text = shareText({ ...result, outcome: "Lost by 50", outline: [last] });
  expect(text.split("\n").slice(1)).toEqual(["150 points · Lost by 50", "□□ = 8 + 32"]);
});

test("the share text is the day, the score, a row of marks a round and the link", () => {
  expect(shareText({ ...result, url: "https://wordhand.test/s/1" }).split("\n")).toEqual([
    "Wordhand Daily Challenge, 5 Jan 2027",
    "150 points",
    "■■■■■■■■×4 □□□ = 150",
    "pass = 0",
    "https://wordhand.test/s/1",
  ]);
});

test("with no link, the share text ends at its last round", () => {
  expect(shareText(result)).toMatch(/pass = 0$/);
});

test("the share text says how near the score came, once that is known", () => {
  const scoreLine = (targets) => shareText({ ...result, targets }).split("\n")[1];
  expect(scoreLine({ perfect: 600, everyday: 500 })).toBe("150 points · 350 short of Gold");
  expect(scoreLine({ perfect: null, everyday: null })).toBe("150 points");
});
