import { lexicon } from "@wordhand/dictionary/bundled";
import { expect, test, vi } from "vitest";
import vectors from "../../../../../tests/vectors/perfect.json" with { type: "json" };
import { positionAfter, replay } from "../../core/replay.ts";
import { DEFAULT_BUDGET, runToEnd } from "../../core/search.ts";
import { game } from "../game.ts";
import { bestWithoutSwaps, solve } from "./solve.ts";

const lists = { perfect: lexicon("en-GB-1"), everyday: lexicon("en-GB-1", "everyday") };
const cases = vectors.filter((vector) => vector.game === "decks");
const { deal } = cases[0];
const start = game.start(deal);

const round = (...words) => ({ type: "round", words });
const noSwaps = { type: "market", swaps: [] };
const only = (allowed) => ({
  has: (word) => lists.perfect.has(word) && allowed(word),
  within: (letters) => lists.perfect.within(letters).filter(allowed),
});

test.each(cases.flatMap((vector) => Object.keys(lists).map((list) => ({ ...vector, list }))))(
  "$deal.deck has its known $list score, and a game that replays to it",
  { timeout: 30_000 },
  ({ deal, list, ...known }) => {
    const { score, moves } = runToEnd(solve(game.start(deal), lists[list]));
    expect(score).toBe(known[list]);
    expect(replay(game, deal, moves, lists[list]).score).toBe(score);
  },
);

// A plain search, with one list of second rounds and no falling floor, gave the same scores.
test.each([
  ["mostly vowels", "AEIOUAEIOUAEBDT", ["STRNLCMPGHDS", "STRNLCMPGHDS"], 437],
  ["mostly consonants", "BCDGHLMNPRSTAEI", ["AEIOUAEIOUAE", "FKVWYBCDGHPM"], 352],
  ["a useless market", "AEINORSTCDLMUEA", ["AEINORSTGHPB", "VVVVVVVVVVVV"], 452],
  ["a poor first round", "VVVVVVTATEATSIT", ["AEIOUSRNLZXQ", "AEIOUSRNLZXJ"], 525],
])("a freak deal is solved: %s", { timeout: 30_000 }, (_, deck, markets, best) => {
  expect(runToEnd(solve(game.start({ deck, markets }), lists.perfect)).score).toBe(best);
});

// In each, a short word such as ZUZ or EKE scores far above the rest, which tempts a loose bound.
test.each([
  ["RHOSRRELTEAENSI", ["CNOHIZATAHAW", "EAODWDWZUDTH"], [], 501],
  ["ZECRENITONDFAHC", ["ZSTHEAPUDONB", "ENDZCYEORAEF"], [], 652],
  ["TORKIEYELETPNCI", ["ANABYEOSHYSQ", "OXIITMPTOLON"], [round("PICKY", "TILER", "TONE")], 389],
])("the hard deal %s takes a tenth of the budget at most", (deck, markets, moves, best) => {
  const from = positionAfter(game, { deck, markets }, moves);
  expect(runToEnd(solve(from, lists.perfect, { budget: DEFAULT_BUDGET / 10 })).score).toBe(best);
});

test("every position of a perfect game leads to the same score by the same moves", () => {
  const { score, moves } = runToEnd(solve(start, lists.everyday));
  for (let played = 0; played <= game.live.moves; played++) {
    const from = positionAfter(game, deal, moves.slice(0, played));
    expect(runToEnd(solve(from, lists.everyday))).toEqual({ score, moves: moves.slice(played) });
  }
});

test("markets are untimed, and swap no letter for itself", () => {
  const markets = runToEnd(solve(start, lists.everyday)).moves.filter((m) => m.type === "market");
  expect(markets.map(Object.keys)).toEqual([
    ["type", "swaps"],
    ["type", "swaps"],
  ]);
  expect(markets.flatMap(({ swaps }) => swaps).filter((s) => s.in === s.out)).toEqual([]);
});

test("the best without swaps is the best round three times, or 0 if there is none", () => {
  const [best] = runToEnd(solve(start, lists.everyday)).moves;
  const { score } = replay(game, deal, [best, noSwaps, best, noSwaps, best], lists.everyday);
  expect(bestWithoutSwaps(deal.deck, lists.everyday)).toBe(score);
  expect(bestWithoutSwaps("BCDFGJKLMNPQVXZ", lists.perfect)).toBe(0);
});

test.each([
  ["anagrams are three words", "AAAEEETTTVVVVVV", ["ATE", "EAT", "TEA"], 9],
  ["one word is not three", "AAAEEETTTVVVVVV", ["ATE", "EAT"], 0],
  ["a palindrome beats its anagram", "EEEEWWCATDOGVVV", ["WEE", "EWE", "CAT", "DOG"], 18 + 6 + 6],
])("%s", (_, deck, words, points) => {
  expect(
    bestWithoutSwaps(
      deck,
      only((word) => words.includes(word)),
    ),
  ).toBe(3 * points);
});

test.each(["EEEEEEEEEEEEEEE", "BCDFGJKLMNPQVXZ"])("a deck of %s is unsolvable", (deck) => {
  expect(runToEnd(solve(game.start({ ...deal, deck }), lists.perfect))).toEqual({
    code: "unsolvable",
    detail: "The deck makes no three different words for round 1.",
  });
});

test("a position is unsolvable if the bank cannot buy a round, though the market has one", () => {
  const poor = { deck: "AAAEEETTTVVVVVV", markets: ["FOXJUGBIDZZZ", "FOXJUGBIDZZZ"] };
  const from = positionAfter(game, poor, [round("ATE", "EAT", "TEA")]);
  const words = only((word) => ["FOX", "JUG", "BID"].includes(word));
  expect(runToEnd(solve(from, words))).toEqual({
    code: "unsolvable",
    detail:
      "The deck makes no three different words for round 2, with any swaps that the bank covers.",
  });
  expect(runToEnd(solve({ ...from, score: 90 }, words)).score).toBe(2 * (20 + 20 + 6));
});

test("a search gives up within its budget", () => {
  const budget = 200_000;
  expect([...solve(start, lists.perfect, { budget })].at(-1).steps).toBeLessThanOrEqual(budget);
  expect(runToEnd(solve(start, lists.perfect, { budget })).code).toBe("too-hard");
});

test("progress comes often, and only rises", () => {
  const reports = [{ steps: 0, fraction: 0 }, ...solve(start, lists.perfect)];
  for (const [i, { steps, fraction }] of reports.slice(1).entries()) {
    expect(steps - reports[i].steps).toBeGreaterThan(0);
    expect(steps - reports[i].steps).toBeLessThan(100_000);
    expect(fraction).toBeGreaterThanOrEqual(reports[i].fraction);
  }
  expect(reports.at(-1).fraction).toBeGreaterThan(0.5);
  expect(reports.at(-1).fraction).toBeLessThanOrEqual(1);
});

test("a search that is left does no more work, and disturbs no other", () => {
  const within = vi.fn((letters) => lists.perfect.within(letters));
  const has = vi.fn(() => true);
  const left = solve(start, { within, has });
  expect(within).not.toHaveBeenCalled();
  for (const _ of left) break;
  expect(left.next()).toEqual({ done: true, value: undefined });
  expect(has).not.toHaveBeenCalled();

  const paused = solve(start, lists.everyday);
  paused.next();
  expect(runToEnd(solve(game.start(cases[1].deal), lists.everyday)).score).toBe(cases[1].everyday);
  expect(runToEnd(paused).score).toBe(cases[0].everyday);
});
