import { CURRENT_VERSION } from "@wordhand/dictionary";
import { lexicon } from "@wordhand/dictionary/bundled";
import { expect, test } from "vitest";
import { layWord } from "../../../table/rack.ts";
import { aimsOf } from "../common/tally.ts";
import { playOf } from "../saving.ts";
import { deadEnd, onlyRareWords, readyWords } from "./moves.ts";

const deal = { deck: "SUCIIXATOFVPLER", markets: ["OJLWGEOKIBPD", "UTTERSAQONGT"] };
const [words, everyday] = ["words", "everyday"].map((list) => lexicon(CURRENT_VERSION, list));

function secondRound(plan) {
  const moves = [
    { type: "round", words: ["EXPLICIT", "FURS", "OVA"] },
    { type: "market", swaps: [{ out: "S", in: "J" }] },
  ];
  return { ...playOf({ deal, moves, timed: true }), plan };
}

test("one tap lays down those of the last round's words that still fit, the best last", () => {
  expect(readyWords(secondRound(), words)).toEqual({
    from: "Last round",
    words: ["OVA", "EXPLICIT"],
  });
});

test("a plan comes before the last round, less what is no word or has no cards", () => {
  const play = secondRound(["JAR", "XIP", "JOT"]);
  expect(readyWords(play, words)).toEqual({ from: "Your plan", words: ["JAR"] });
  expect(readyWords(layWord(play, "JAR"), words).words).toEqual(["EXPLICIT"]);
});

test("no more words are offered than the round has room for", () => {
  const play = ["FUR", "LIP"].reduce(layWord, secondRound(["JOT", "VEX"]));
  expect(readyWords(play, words).words).toHaveLength(1);
});

test.each([
  [deal.deck, "VICARIOUS", /^The cards left cannot make two more words/],
  [deal.deck, "EXPLICIT FAVOUR", /^Too few cards are left for a third word/],
  ["CVTFVXJVGVVKKQQ", "", /^These cards make no three words/],
])("a dead end is pointed out: %s after %s", (deck, laid, reason) => {
  expect(deadEnd(deck, laid.split(" ").filter(Boolean), words)).toMatch(reason);
});

test("a round that only a rare word can finish says so, and is no dead end", () => {
  const [deck, laid] = ["FAMILYBUNCHTAJV", ["FAMILY", "BUNCH"]];
  const [known, rare] = [["FAMILY", "BUNCH"], ["TAJ"]];
  const listOf = (all) => ({ has: (word) => all.includes(word), within: () => all });
  expect(deadEnd(deck, laid, listOf([...known, ...rare]))).toBeUndefined();
  expect(onlyRareWords(deck, laid, listOf(known))).toMatch(/^Only rare words fit/);
  expect(onlyRareWords(deal.deck, ["EXPLICIT", "OVA"], everyday)).toBeUndefined();
});

test("a bonus lights up once the letters have earned it", () => {
  const earned = (letters) => aimsOf(letters).filter((aim) => aim.isEarned);
  expect(earned("FIX").map(({ name }) => name)).toEqual(["JQXZ"]);
  expect(earned("EXPLICIT").map(({ worth }) => worth)).toEqual(["+20", "×2", "×2"]);
});
