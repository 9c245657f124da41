import { lexicon } from "@wordhand/dictionary/bundled";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom, shuffled } from "../core/random.ts";
import { positionAfter } from "../core/replay.ts";
import { runToEnd } from "../core/search.ts";
import { canFinish, game, marketOf, waysToFinish } from "../decks/index.ts";
import { GAMES } from "../games/index.ts";
import { pointsLeft, review } from "./review.ts";
import { SOLVERS } from "./solvers.ts";

const [everyday, all] = [lexicon("en-GB-1", "everyday"), lexicon("en-GB-1")];
const deal = { deck: "SUCIIXATOFVPLER", markets: ["OJLWGEOKIBPD", "UTTERSAQONGT"] };
const lists = { words: everyday, masked: { has: () => false } };
const played = (log) => ({ game: "decks", deal, moves: game.unpack(log) });
const POOR = played("FUR LIP SAT//FUR LIP SAT//FUR LIP SAT");
const sum = (figures) => figures.reduce((total, figure) => total + figure, 0);

test("a better line keeps the earlier moves, and gains what was left from there on", () => {
  const { best, moves } = runToEnd(review(POOR, lists));
  const { steps } = positionAfter(game, deal, POOR.moves);
  expect(moves[0].left).toBe(best.steps[0].points - 16);
  for (const [made, { better }] of moves.entries()) {
    expect(better.steps.slice(0, made)).toEqual(steps.slice(0, made));
    expect(better.score).toBe(48 + sum(moves.slice(made).map(({ left }) => left)));
  }
});

test("progress only rises", () => {
  const shares = [...review(POOR, lists)];
  expect(shares.length).toBeGreaterThan(1);
  expect([0, ...shares, 1]).toEqual([0, ...shares, 1].toSorted((a, b) => a - b));
});

test("a masked word in a better line stays masked", () => {
  const { best } = runToEnd(
    review(POOR, { ...lists, masked: { has: (word) => word === "EXPLICIT" } }),
  );
  expect(game.words(best.steps)[0]).toContain("E•••••••");
});

test("a round that no everyday words can make leaves nothing to find", () => {
  const words = { ...lists, words: { has: () => false, within: () => [] } };
  expect(runToEnd(review(POOR, words))).toEqual({
    best: null,
    moves: Array(5).fill({ left: 0, better: null }),
  });
});

/** A legal move made with no thought for the score. */
const CARELESS = {
  cardwords: () => ({ type: "pass" }),
  decks(state, random) {
    if (state.steps.length % 2 === 0) {
      return { type: "round", words: waysToFinish(state.deck, [], all).next().value };
    }
    const [[out], [bought]] = [state.deck, marketOf(state)].map((c) => shuffled([...c], random));
    const isSafe = canFinish(state.deck.replace(out, bought), [], all);
    return { type: "market", ms: 0, swaps: isSafe ? [{ out, in: bought }] : [] };
  },
};

test.each(Object.keys(SOLVERS))(
  "in %s, the points left to find add up to the gap to Gold",
  (id) => {
    const solve = (state, words) => runToEnd(SOLVERS[id](state, words));
    const styles = fc.array(fc.constantFrom("careless", "everyday", "rare"), {
      minLength: GAMES[id].live.moves,
      maxLength: GAMES[id].live.moves,
    });
    const seen = new Set();
    const addsUp = (seed, chosen) => {
      const random = seededRandom(seed);
      const dealt = GAMES[id].deal(random, everyday, lexicon("en-GB-1", "crown"));
      const moves = [];
      for (const style of chosen) {
        const state = positionAfter(GAMES[id], dealt, moves);
        const best = style !== "careless" && solve(state, style === "rare" ? all : everyday).moves;
        moves.push(best?.[0] ?? CARELESS[id](state, random));
      }
      const left = runToEnd(pointsLeft({ game: id, deal: dealt, moves }, lists));
      const gold = solve(GAMES[id].start(dealt), everyday).score;
      expect(sum(left)).toBe(gold - positionAfter(GAMES[id], dealt, moves).score);
      for (const [made, figure] of left.entries()) {
        if (chosen[made] === "everyday") expect(figure).toBe(0);
        seen.add(Math.sign(figure));
      }
    };
    fc.assert(fc.property(fc.nat(), styles, addsUp), { seed: 13, numRuns: 10 });
    expect([...seen].sort(), "gains, best moves and losses were all tried").toEqual([-1, 0, 1]);
  },
);
