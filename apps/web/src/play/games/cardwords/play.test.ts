import example from "@wordhand/engine/examples/cardwords.json";
import { expect, test } from "vitest";
import { changeCard, costsBonus, finishSet, gapIn, tap, toggleExtra, type } from "./moves.ts";
import { playAfter, shuffle, spellingOf, wordOf } from "./play.ts";
import { readDeal, spoilerKey, writeDeal } from "./practice.ts";
import { playOf, withPlay } from "./saving.ts";

const { deal, moves } = example;
/** The set is QD 6C 7C 3H 3S AS 3C KD, and the extras are AD 2C 2S 3D. */
const start = playAfter(deal, []);
const cardsOf = (play) =>
  spellingOf(play)
    .map((card) => card ?? "--")
    .join(" ");

test("a typed word takes cards of one colour if it can, however the set is arranged", () => {
  expect(cardsOf(type(start, "CAPS"))).toBe("3S AS 3C 6C");
  expect(cardsOf(type(start, "PLY")).slice(0, 5)).toBe("3H QD");
  expect(cardsOf(shuffle(type(start, "CAPS"), () => 0.99))).toBe("3S AS 3C 6C");
});

test("typing never takes an extra, but names one that would serve", () => {
  const typed = type(start, "COT");
  expect(cardsOf(typed)).toBe("3S -- 7C");
  expect(gapIn(typed)).toEqual({ text: "The O needs an extra.", extra: "2C" });
  expect(gapIn(type(start, "CODE"))).toEqual({ text: "No card is free for D and E." });
});

test("a tapped extra fills the gap, and only the game's first costs the bonus", () => {
  const filled = tap(type(start, "COT"), "2S", "O");
  expect([cardsOf(filled), costsBonus(filled)]).toEqual(["3S 2S 7C", true]);
  const later = finishSet(start, moves[0]);
  expect(costsBonus(tap(later, "2S", "O"))).toBe(false);
  expect(tap(later, "2C", "O")).toMatch(/2 of clubs is spent/);
});

test("a card in the word turns to its other letter, or comes out", () => {
  const typed = type(start, "CAT");
  expect(wordOf(tap(typed, "3S", "P"))).toBe("PAT");
  expect(wordOf(tap(typed, "3S", "C"))).toBe("AT");
});

test("a letter changes through the set's cards and then the extras, and keeps its choice", () => {
  const after = (times) => (times === 0 ? type(start, "CAT") : changeCard(after(times - 1), 0));
  expect([1, 2, 3, 4].map((times) => spellingOf(after(times))[0])).toEqual([
    "3C",
    "3D",
    "3H",
    "3S",
  ]);
  expect(cardsOf(type(after(2), "CATS"))).toBe("3D AS 7C 6C");
});

test("an extra's key puts it in place of a card, and takes it out again", () => {
  const withExtra = toggleExtra(type(start, "CLAM"), "AD");
  expect(cardsOf(withExtra)).toBe("3H QD AD KD");
  expect(cardsOf(toggleExtra(withExtra, "AD"))).toBe("3H QD AS KD");
  expect(toggleExtra(withExtra, "2C")).toMatch(/^Type B or O first/);
});

test("a ninth letter is refused, typed or tapped", () => {
  expect(type(start, "COMPACTLY")).toMatch(/8 letters at most/);
  expect(tap(type(start, "COMPACTS"), "QD", "L")).toMatch(/8 letters at most/);
});

test.each([
  { hand: deal.sets[1] },
  { draft: [{ letter: "Z", chosen: "3S" }] },
  { draft: Array(2).fill({ letter: "C", chosen: "3S" }) },
  { draft: "CAT" },
])("a stored table comes back whole, unless it is damaged: %#", (damage) => {
  const play = tap(start, "2C", "B");
  const savedGame = withPlay({ deal }, play);
  expect(playOf(savedGame)).toEqual(play);
  expect(playOf({ ...savedGame, layout: { ...savedGame.layout, ...damage } })).toEqual(start);
});

test("a link holds a whole pack or nothing", () => {
  const written = writeDeal(deal);
  expect(written).toMatch(/^ad2c2s3d-qd6c7c3h3sas3ckd-/);
  expect(readDeal(written)).toEqual(deal);
  for (const bad of ["", written.slice(0, -1), `${written}-`, written.replace("ad", "qd")]) {
    expect(readDeal(bad)).toBeUndefined();
  }
});

test("a deal in another order is the same deal in essence", () => {
  const sets = deal.sets.map((set) => set.toReversed()).toReversed();
  expect(spoilerKey({ ...deal, sets })).toBe(spoilerKey(deal));
  expect(spoilerKey({ sets: sets.with(0, sets[0].with(0, "AD")) })).not.toBe(spoilerKey(deal));
});
