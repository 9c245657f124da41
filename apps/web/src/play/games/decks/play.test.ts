import { expect, test } from "vitest";
import { exchange, layoutAfter, lettersOf, textOf } from "./common/play.ts";
import {
  lockIn,
  resetChanges,
  stage,
  stagedHand,
  startMarket,
  timeUsed,
  undo,
} from "./market/moves.ts";
import { layDown, plannedWords, removeWord, tap, type } from "./round/moves.ts";
import { playOf } from "./saving.ts";

const deal = { deck: "SUCIIXATOFVPLER", markets: ["OJLWGEOKIBPD", "UTTERSAQONGT"] };
const after = (moves) => ({ ...layoutAfter(deal, moves), deal, moves, timed: true });
const round = (words) => ({ type: "round", words: words.split(" ") });
const inMarket = (words = "EXPLICIT FURS OVA") => startMarket(after([round(words)]), 1000);
const [O, J, L, W, G, E] = [15, 16, 17, 18, 19, 20];

test("typing keeps the card that was tapped, where two have the letter", () => {
  expect(type(tap(after([]), 4), "II").draft.map((slot) => slot.card)).toEqual([4, 3]);
});

test("a typed letter with no free card gets one when a word is removed", () => {
  const play = type(layDown(type(after([]), "FUR")), "FIX");
  expect(play.draft[0]).toEqual({ letter: "F", card: null });
  expect(removeWord(play, "FUR").draft[0]).toEqual({ letter: "F", card: 9 });
});

test("tapping a card in the draft takes it back, and one in a word says so", () => {
  expect(textOf(tap(type(after([]), "FUR"), 1).draft)).toBe("FR");
  expect(tap(layDown(type(after([]), "FUR")), 1)).toMatch(/^That U is in FUR/);
});

test("only last round's words that still fit are offered again", () => {
  const swaps = [{ out: "S", in: "J" }];
  const play = after([round("EXPLICIT FURS OVA"), { type: "market", swaps }]);
  expect(plannedWords(play, { has: () => true })).toEqual(["EXPLICIT", "OVA"]);
});

test("staging onto a staged card returns its upgrade, so only final swaps are priced", () => {
  const play = undo(stage(stage(stage(inMarket(), J, 0), W, 0), G, 1), G);
  expect(lockIn(play, 3500).moves[1]).toEqual({
    type: "market",
    ms: 2500,
    swaps: [{ out: "S", in: "W" }],
  });
});

test("a swap that the bank cannot cover is not staged", () => {
  const four = [O, J, L, W].reduce(
    (play, card, slot) => stage(play, card, slot),
    inMarket("FUR LIP OVA"),
  );
  expect(stage(four, E, 5)).toBe("5 swaps cost 21, and your bank holds 19.");
});

test("Reset changes restores the cards and their order, but not the clock", () => {
  const play = resetChanges(exchange(stage(inMarket(), J, 0), 1, 2));
  expect(lettersOf(deal, stagedHand(play))).toBe(deal.deck);
  expect(timeUsed(play, 31_000)).toBe(30_000);
});

test("the time used stays legal whatever is done to the device's clock", () => {
  expect([-1e9, 1000.4, 1e9].map((now) => timeUsed(inMarket(), now))).toEqual([0, 0, 120_000]);
});

test.each([undefined, "junk", { ...layoutAfter(deal, []), hand: Array(15).fill(0) }])(
  "a layout of %j is rebuilt from the moves",
  (layout) => {
    const swaps = [
      { out: "I", in: "O" },
      { out: "O", in: "I" },
      { out: "I", in: "O" },
    ];
    const moves = [round("EXPLICIT FURS OVA"), { type: "market", swaps }];
    const { hand } = playOf({ deal, moves, timed: true, layout });
    expect(lettersOf(deal, hand)).toBe("SUCOOXATIFVPLER");
    expect(new Set(hand).size).toBe(15);
  },
);
