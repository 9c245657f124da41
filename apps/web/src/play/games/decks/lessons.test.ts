import { expect, test } from "vitest";
import { layWord, lettersOf, type } from "../../table/rack.ts";
import { DEAL, lessonAt } from "./lessons.ts";
import { lockIn, stage, startMarket } from "./market/moves.ts";
import { submitRound } from "./round/moves.ts";
import { playOf } from "./saving.ts";

const dealt = (deal = DEAL) => playOf({ deal, moves: [], timed: false });
const after = (words, deal) => words.split(" ").reduce(layWord, dealt(deal));
const market = (words = "CAT WOW MARINE", deal) => startMarket(submitRound(after(words, deal)), 0);
const OLD_DEAL = { deck: "CATRSQUIZNHOMEL", markets: ["DEZOBGAPTIWN", "EXRASODLITNP"] };
const [B, X] = [15, 19];

test.each([
  ["spells another word", type(dealt(), "CO"), "Or delete letters to go back to CAT."],
  ["starts with a long word", after("MARINE"), "Play WOW"],
  ["starts with a palindrome", after("WOW"), "Play MARINE."],
  ["spends the palindrome's cards", after("COW"), "Play MARINE."],
  ["spends every lesson's cards", after("MOW"), "Make any word from the cards that are left"],
  ["makes the swap", stage(market(), X, 4), "EXCLAIM would score 116"],
  ["makes another swap", stage(market(), B, 3), "Lock in changes when you are ready"],
  ["began on release 0.1.0's deal", market("CAT QUIZ HOME", OLD_DEAL), "when you are ready"],
])("the coach follows a player who %s", (_, play, text) => {
  expect(lessonAt(play).text).toContain(text);
});

test("the coach points at the next letter, and at both cards of the swap", () => {
  const pointed = (play) => lettersOf(play, lessonAt(play).pointAt);
  expect(pointed(type(after("CAT"), "WO"))).toBe("W");
  expect(pointed(market())).toBe("XD");
});

test("the tutorial is over after one round and one market", () => {
  expect(lessonAt(lockIn(market(), 0))).toBeUndefined();
});
