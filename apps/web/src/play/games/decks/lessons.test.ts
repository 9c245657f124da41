import { expect, test } from "vitest";
import { layoutAfter, lettersOf } from "./common/play.ts";
import { DEAL, lessonAt } from "./lessons.ts";
import { lockIn, planWord, stage, startMarket, startNextRound } from "./market/moves.ts";
import { completeRow } from "./market/plan.ts";
import { layDown, submitRound, type } from "./round/moves.ts";

const dealt = (deal = DEAL) => ({ ...layoutAfter(deal, []), deal, moves: [], timed: false });
const after = (words, deal) =>
  words.split(" ").reduce((play, word) => layDown(type(play, word)), dealt(deal));
const market = (words = "CAT WOW MARINE", deal) => startMarket(submitRound(after(words, deal)), 0);
const planned = (row, word) => planWord(market(), row, word);
const nextRound = (play) => startNextRound(lockIn(play, 0));
const OLD_DEAL = { deck: "CATRSQUIZNHOMEL", markets: ["DEZOBGAPTIWN", "EXRASODLITNP"] };

test.each([
  ["spells another word", type(dealt(), "CO"), "Or press Delete to go back to CAT."],
  ["starts with a long word", after("MARINE"), "Play WOW."],
  ["starts with a palindrome", after("WOW"), "Play MARINE."],
  ["spends the palindrome's cards", after("COW"), "Play MARINE."],
  ["spends every lesson's cards", after("MOW"), "Make any word from the cards that are left"],
  ["played other words", market("DREAM COW TAIL"), "Press × on DREAM"],
  ["swaps without a plan", stage(market(), 15, 3), "Lock in your own idea"],
  ["plans another word", planned(2, "MIX"), "Lock in your own idea"],
  ["plans over the wrong row", completeRow(planned(0, "EXAMINE"), 0), "MARINE is short of cards"],
  ["leaves no card spare", planWord(planned(2, "EXAMINE"), 0, "CATLDSR"), "Clear one with ×"],
  ["locks in with no swap", nextRound(planned(2, "EXAMINE")), "bank is your score"],
  ["began on release 0.1.0's deal", market("CAT QUIZ HOME", OLD_DEAL), "Plan any words"],
])("the coach follows a player who %s", (_, play, text) => {
  expect(lessonAt(play).text).toContain(text);
});

test("the coach points at the next letter, in the deck or among the upgrades", () => {
  const pointed = (play) => lettersOf(DEAL, lessonAt(play).pointAt);
  expect(pointed(type(after("CAT"), "WO"))).toBe("W");
  expect(pointed(planned(2, "E"))).toBe("X");
});
