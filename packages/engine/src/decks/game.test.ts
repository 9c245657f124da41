import { lexicon } from "@wordhand/dictionary/bundled";
import { expect, test } from "vitest";
import { isRefusal, playMoves, seededRandom, shuffled } from "../index.ts";
import { canFinish, game, marketOf, waysToFinish } from "./index.ts";

const words = lexicon("en-GB-1");
const everyday = lexicon("en-GB-1", "everyday");
const count = (letters, letter) => letters.split(letter).length - 1;

/** A move that looks plausible, but often reuses a card or overspends. */
function carelessMove(state, random) {
  const pick = (items, size) => shuffled([...items], random).slice(0, size);
  if (state.steps.length % 2 === 0) {
    const short = everyday.within(state.deck).filter((word) => [3, 4].includes(word.length));
    return { type: "round", words: pick(short, 3) };
  }
  const outs = pick(state.deck + state.deck[0], Math.floor(random() * 10));
  const ins = pick(marketOf(state) + marketOf(state)[0], outs.length);
  const swaps = outs.map((out, i) => ({ out, in: ins[i] }));
  return {
    type: "market",
    swaps,
    ...(random() < 0.8 && { ms: Math.floor(random() * 3) * 60_000 }),
  };
}

/** Games made of whichever careless moves the engine accepted. */
const games = Array.from({ length: 100 }, (_, seed) => {
  const random = seededRandom(seed);
  const deal = game.deal(random, everyday, lexicon("en-GB-1", "crown"));
  const states = [game.start(deal)];
  const moves = [];
  const refusals = [];
  for (let tries = 0; tries < 150 && moves.length < game.live.moves; tries++) {
    const move = carelessMove(states.at(-1), random);
    const next = game.play(Object.freeze(states.at(-1)), move, words);
    if (isRefusal(next)) refusals.push(next.code);
    else moves.push(move) && states.push(next);
  }
  return { deal, moves, states, refusals };
});

test("the generated games finish, and try to reuse cards and to overspend", () => {
  expect(games.filter(({ moves }) => moves.length === 5).length).toBeGreaterThan(70);
  expect(games.flatMap(({ refusals }) => refusals)).toEqual(
    expect.arrayContaining(["cards-unavailable", "cannot-afford"]),
  );
});

test("no card is used twice", () => {
  const expectWithin = (used, held) =>
    expect([...used].filter((letter) => count(used, letter) > count(held, letter))).toEqual([]);
  for (const { deal, moves, states } of games) {
    for (const [i, move] of moves.entries()) {
      if (move.type === "round") {
        expectWithin(move.words.join(""), states[i].deck);
        continue;
      }
      const [outs, ins] = ["out", "in"].map((side) => move.swaps.map((s) => s[side]).join(""));
      expectWithin(outs, states[i].deck);
      expectWithin(ins, deal.markets[(i - 1) / 2]);
      expect([...(states[i + 1].deck + outs)].sort()).toEqual([...(states[i].deck + ins)].sort());
    }
  }
});

test("the bank is never negative, and is the sum of its working", () => {
  for (const { score, steps } of games.flatMap(({ states }) => states)) {
    expect(score).toBeGreaterThanOrEqual(0);
    expect(score).toBe(steps.reduce((sum, step) => sum + step.points, 0));
  }
});

test("replaying a log gives the state that play gave, after every move", () => {
  for (const { deal, moves, states } of games) {
    const replayed = states.map((_, i) => playMoves(game, deal, moves.slice(0, i), words));
    expect(replayed).toEqual(states);
  }
});

test("a packed log unpacks to the same moves", () => {
  for (const { moves } of games.filter((played) => played.moves.length > 0)) {
    expect(game.unpack(game.pack(moves))).toEqual(moves);
  }
});

test("a round can be finished only with enough different words", () => {
  expect([...waysToFinish("FIXFIXVVVVVVCUP", ["CUP"], words)]).toEqual([]);
  expect([...waysToFinish("FIXJUGVVVVVVCUP", ["CUP", "FIX"], everyday)]).toEqual([["JUG"]]);
  expect(canFinish("SUCIIXATOFVPLER", ["EXPLICIT"], words)).toBe(true);
  expect(canFinish("BCDFGJKLMNPQVXZ", [], words)).toBe(false);
});
