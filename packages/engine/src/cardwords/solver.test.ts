import { lexicon } from "@wordhand/dictionary/bundled";
import { expect, test } from "vitest";
import vectors from "../../../../tests/vectors/perfect.json" with { type: "json" };
import example from "../../examples/cardwords.json" with { type: "json" };
import { positionAfter, replay } from "../core/replay.ts";
import { runToEnd } from "../core/search.ts";
import { review } from "../solver/review.ts";
import { game } from "./game.ts";
import { solve } from "./solver.ts";

const lists = { perfect: lexicon("en-GB-1"), everyday: lexicon("en-GB-1", "everyday") };
const cases = vectors.filter((vector) => vector.game === "cardwords");
const start = game.start(example.deal);

test("the vectors hold twelve deals", () => {
  expect(cases).toHaveLength(12);
});

test.each(cases)("deal %# has its known scores, and games that replay to them", (known) => {
  for (const [name, list] of Object.entries(lists)) {
    const { score, moves } = runToEnd(solve(game.start(known.deal), list));
    expect(score).toBe(known[name]);
    expect(replay(game, known.deal, moves, list).score).toBe(score);
  }
});

test("every position of a perfect game leads to the same score", () => {
  const { score, moves } = runToEnd(solve(start, lists.everyday));
  for (let played = 0; played <= game.live.moves; played++) {
    const from = positionAfter(game, example.deal, moves.slice(0, played));
    expect(runToEnd(solve(from, lists.everyday)).score).toBe(score);
  }
});

test("the extras are kept when they would earn less than the 32", () => {
  const words = { has: () => true, within: () => ["BOB"] };
  const moves = Array(6).fill({ type: "pass" });
  expect(runToEnd(solve(start, words))).toEqual({ score: 32, moves });
});

test("a search reports each set, and gives up within its budget", () => {
  expect([...solve(start, lists.everyday)].map(({ fraction }) => fraction * 6)).toEqual([
    1, 2, 3, 4, 5, 6,
  ]);
  expect(runToEnd(solve(start, lists.everyday, { budget: 1000 })).code).toBe("too-hard");
});

test("a review runs from the deal's best down to the game as played", () => {
  const { best, moves } = runToEnd(review(example, { words: lists.everyday, masked: new Set() }));
  const left = moves.map((move) => move.left);
  expect(Math.min(...left)).toBeGreaterThanOrEqual(0);
  expect([left.length, best.score, left.reduce((a, b) => a - b, best.score)]).toEqual([
    6, 476, 280,
  ]);
});
