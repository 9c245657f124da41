import { LISTS } from "@wordhand/dictionary";
import { lexicon } from "@wordhand/dictionary/bundled";
import { afterEach, describe, expect, test, vi } from "vitest";
import { seededRandom } from "../core/random.ts";
import { bestWithoutSwaps } from "../decks/solver/solve.ts";
import { GAMES } from "../games/index.ts";
import { drawBetterDeal, PREFERENCES } from "./daily-deal.ts";
import { DEFAULT_BUDGET, metered, runToEnd, SOLVERS } from "./solvers.ts";

const lists = Object.fromEntries(LISTS.map((list) => [list, lexicon("en-GB-1", list)]));

afterEach(() => vi.restoreAllMocks());

describe.each(Object.keys(SOLVERS))("choosing a deal of %s", (game) => {
  const solve = SOLVERS[game];
  const draw = (best) => runToEnd(drawBetterDeal(game, best, seededRandom(1), lists));
  const other = GAMES[game].deal(seededRandom(2), lists.everyday, lists.crown);
  const poor = { deal: other, shortfall: 1000 };

  test("a draw replaces the best so far only if it is nearer to what is preferred", () => {
    const drawn = draw(null);
    expect(drawn.deal).toEqual(GAMES[game].deal(seededRandom(1), lists.everyday, lists.crown));
    expect(draw(poor)).toEqual(drawn);
    const asGood = { deal: other, shortfall: drawn.shortfall };
    expect(draw(asGood)).toBe(asGood);
  });

  test.each(["everyday", "words"])(
    "a deal that takes a quarter of the budget with the %s list is passed over",
    (list) => {
      vi.spyOn(SOLVERS, game).mockImplementation((from, words, options) =>
        metered(function* (meter) {
          if (words === lists[list] && meter.spend(DEFAULT_BUDGET / 4)) yield;
          return runToEnd(solve(from, words));
        }, options),
      );
      expect(draw(null)).toBeNull();
      expect(draw(poor)).toBe(poor);
    },
  );
});

describe("a preferred Daily Challenge", () => {
  const { shortfall } = PREFERENCES.decks;
  const deal = { deck: "SUCIIXATOFVPLER", markets: ["OJLWGEOKIBPD", "UTTERSAQONGT"] };
  const listOf = (...words) => ({
    ...lists,
    everyday: { has: (word) => words.includes(word), within: () => words },
  });

  test.each([
    [449, 1],
    [450, 0],
    [600, 0],
    [610, 10],
  ])("an everyday score of %i misses the preferred range by %i", (score, miss) => {
    expect(shortfall(deal, { score, moves: [] }, listOf("FUR", "LIP", "OVA"))).toBe(miss);
  });

  test.each([
    [true, "EXPLICIT FURS OVA, OBJECTIVE FURS OVA, EQUALITY FURS OVA"],
    [false, "EXPLICIT FURS OVA, OBJECTIVE FUR LIP, FUR OBJECTIVE PIX"],
    [false, "EXPLICIT FURS OVA, OBJECTIVE FUR LIP, EXPLICIT FUR OVA"],
    [true, "EXPLICIT HUH OVA, OBJECTIVE HUH LIP, EQUALITY LEVEL OVA"],
    [false, "EXPLICIT HUH OVA, OBJECTIVE HUH LIP, EQUALITY POP OVA"],
    [false, "EXPLICIT FURS OVA, OBJECTIVE FURS OVA, HOLLOWEST FURS OVA"],
  ])("varied and familiar is %s of a best game of %s", (isVaried, rounds) => {
    const moves = rounds.split(", ").map((words) => ({ type: "round", words: words.split(" ") }));
    expect(shortfall(deal, { score: 500, moves }, listOf("FUR", "LIP", "OVA")) === 0).toBe(
      isVaried,
    );
  });

  test("a deal is preferred only if its markets add a tenth", () => {
    const words = listOf("EXPLICIT", "FURS", "OVA");
    expect(bestWithoutSwaps(deal.deck, words.everyday)).toBe(474);
    expect(shortfall(deal, { score: 521, moves: [] }, words)).toBeGreaterThan(0);
    expect(shortfall(deal, { score: 522, moves: [] }, words)).toBe(0);
  });
});
