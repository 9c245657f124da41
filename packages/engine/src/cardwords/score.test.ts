import { expect, test } from "vitest";
import { lettersOf, RANKS } from "./cards.ts";
import { scoreCards } from "./score.ts";

test("the ranks stand for the alphabet, twice over", () => {
  expect([...RANKS].map(lettersOf).join(" ")).toBe("AN BO CP DQ ER FS GT HU IV JW KX LY MZ");
});

test.each([
  ["2H 5D AS AC", 16, [], 16],
  ["TH JS", 12, [], 12],
  ["KH", 8, [], 8],
  ["4D 8D KH 2D", 20, ["colour"], 40],
  ["4S 8S KS 2S", 20, ["colour"], 40],
  ["3S 2C KD 3C AS 3H 7C 6C", 36, ["length"], 108],
  ["3S 2C KS 3C AS QC 7C 6C", 40, ["colour", "length"], 240],
])("%s is %i × %j = %i", (cards, base, multipliers, points) => {
  expect(scoreCards(cards.split(" "))).toEqual({ base, multipliers, points });
});
