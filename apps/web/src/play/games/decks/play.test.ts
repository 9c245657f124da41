import { expect, test } from "vitest";
import { exchange, lettersOf } from "../../table/rack.ts";
import { layoutAfter } from "./common/play.ts";
import {
  lockIn,
  resetChanges,
  stage,
  stagedHand,
  startMarket,
  timeUsed,
  undo,
} from "./market/moves.ts";
import { playOf } from "./saving.ts";

const deal = { deck: "SUCIIXATOFVPLER", markets: ["OJLWGEOKIBPD", "UTTERSAQONGT"] };
const after = (moves) => playOf({ deal, moves, timed: true });
const round = (words) => ({ type: "round", words: words.split(" ") });
const inMarket = (words = "EXPLICIT FURS OVA") => startMarket(after([round(words)]), 1000);
const [O, J, L, W, G, E] = [15, 16, 17, 18, 19, 20];

test("staging onto a staged card puts that card back on sale, so only final swaps are priced", () => {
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
  expect(lettersOf(play, stagedHand(play))).toBe(deal.deck);
  expect(timeUsed(play, 31_000)).toBe(30_000);
});

test("an untimed market records no time, however long it takes", () => {
  const play = { ...inMarket(), timed: false };
  expect(lockIn(play, 1e9).moves[1]).toEqual({ type: "market", swaps: [] });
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
    const { hand, letters } = playOf({ deal, moves, timed: true, layout });
    expect(lettersOf({ letters }, hand)).toBe("SUCOOXATIFVPLER");
    expect(new Set(hand).size).toBe(15);
  },
);
