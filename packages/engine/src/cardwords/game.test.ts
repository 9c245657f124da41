import { lexicon } from "@wordhand/dictionary/bundled";
import { expect, test } from "vitest";
import example from "../../examples/cardwords.json" with { type: "json" };
import { readReplay } from "../files/index.ts";
import { isRefusal, playMoves, positionAfter, seededRandom, shuffled } from "../index.ts";
import { bestCards, game, lettersOf, scoreCards, setOf, standsFor } from "./index.ts";

const everyday = lexicon("en-GB-1", "everyday");
const anyWord = { has: () => true };
const PASS = { type: "pass" };

/** Random letters from the set and all four extras, spent or not. */
function carelessMove(state, random) {
  if (random() < 0.15) return PASS;
  const hand = [...setOf(state), ...(random() < 0.3 ? state.deal.extras : [])];
  const cards = shuffled(hand, random).slice(0, 1 + Math.floor(random() * 9));
  const word = cards.map((card) => lettersOf(card)[Math.floor(random() * 2)]).join("");
  return { type: "word", word, cards };
}

const games = Array.from({ length: 100 }, (_, seed) => {
  const random = seededRandom(seed);
  const deal = game.deal(random, everyday);
  const [moves, refusals] = [[], []];
  let state = game.start(deal);
  while (moves.length < game.live.moves) {
    const move = carelessMove(state, random);
    const next = game.play(Object.freeze(state), move, anyWord);
    if (isRefusal(next)) refusals.push(next.code);
    else [state] = [next, moves.push(move)];
  }
  return { deal, moves, state, refusals };
});

test("no card is played twice, though the generated games try", () => {
  expect(games.flatMap(({ refusals }) => refusals)).toContain("cards-unavailable");
  for (const { moves } of games) {
    const cards = moves.flatMap((move) => move.cards ?? []);
    expect(new Set(cards).size).toBe(cards.length);
  }
});

test("the score is the words' points, and 32 more only if no extra was spent", () => {
  const bonuses = games.map(({ deal, moves, state }) => {
    const hands = moves.map((move) => move.cards ?? []);
    const bonus = hands.flat().some((card) => deal.extras.includes(card)) ? 0 : 32;
    expect(state.score).toBe(hands.reduce((sum, cards) => sum + scoreCards(cards).points, bonus));
    return bonus;
  });
  expect(new Set(bonuses)).toEqual(new Set([0, 32]));
});

test("the working and the outline each add up to the score", () => {
  const sum = (rows) => rows.reduce((total, row) => total + row.points + (row.bonus ?? 0), 0);
  for (const { state } of games) {
    const working = game.working(state.steps);
    const views = [working, working.flatMap(({ lines }) => lines), game.outline(state.steps)];
    expect(views.map(sum)).toEqual([state.score, state.score, state.score]);
  }
});

test("a packed log unpacks to the same moves, and replays to the same state", () => {
  for (const { deal, moves, state } of games) {
    expect(game.unpack(game.pack(moves))).toEqual(moves);
    expect(playMoves(game, deal, moves, anyWord)).toEqual(state);
  }
});

test("no other cards score more for a word than its best cards, around any that are chosen", () => {
  const spellings = (word, hand) =>
    word === ""
      ? [[]]
      : hand
          .filter((card) => standsFor(card, word[0]))
          .flatMap((card) =>
            spellings(word.slice(1), hand.toSpliced(hand.indexOf(card), 1)).map((rest) => [
              card,
              ...rest,
            ]),
          );
  for (const { deal, moves } of games) {
    for (const [set, { word, cards }] of moves.entries()) {
      if (!word) continue;
      const hand = [...deal.sets[set], ...deal.extras];
      for (const chosen of [[], [cards[0]]]) {
        const ways = spellings(word, hand).filter((way) => way[0] === (chosen[0] ?? way[0]));
        const best = bestCards(word, hand, chosen);
        expect(ways).toContainEqual(best);
        expect(scoreCards(best).points).toBe(
          Math.max(...ways.map((way) => scoreCards(way).points)),
        );
      }
    }
  }
});

test("a letter that no card has is left without one", () => {
  expect(bestCards("NOON", ["2H", "AS"])).toEqual(["AS", "2H", undefined, undefined]);
});

test("the working shows multipliers, extras, passes and the bonus", () => {
  const lines = (moves) =>
    game
      .working(positionAfter(game, example.deal, moves).steps)
      .flatMap((move) => move.lines.map(({ label, points }) => `${label} = ${points}`));
  expect(lines(example.moves).slice(0, 3)).toEqual([
    "COMPACTS: 36 × 3 length, with extra 2♣ = 108",
    "Passed = 0",
    "DUMB: 20 × 2 colour = 40",
  ]);
  expect(lines(example.moves.with(0, PASS)).slice(-2)).toEqual([
    "LIKED = 28",
    "No extras used = 32",
  ]);
});

test("a masked word is not spelt by its cards either", () => {
  const { steps } = positionAfter(game, example.deal, example.moves);
  const masked = game.mask(steps, new Set(["DUMB"]));
  expect(masked).toEqual(
    steps.with(2, { ...steps[2], word: "D•••", cards: ["2D", "4D", "8D", "KH"] }),
  );
});

const { extras, sets } = example.deal;
test.each([
  [{ deal: { sets, extras: extras.slice(1) } }, "deal.extras must be a list of 4 cards."],
  [{ deal: { extras, sets: sets.slice(1) } }, "deal.sets must be a list of 6 sets."],
  [
    { deal: { sets, extras: extras.with(0, "qd") } },
    "deal must be 52 different cards, but has QD twice.",
  ],
  [{ moves: [{ type: "word", word: "WE", cards: ["10H"] }] }, "moves[0].cards[0] must be a card"],
  [{ moves: [{ type: "word", word: "AS", cards: ["Aſ"] }] }, "moves[0].cards[0] must be a card"],
  [{ moves: [{ type: "round" }] }, 'moves[0].type must be a move, of type "word" or "pass".'],
])("a malformed replay is refused by field: %#", (change, detail) => {
  expect(() => readReplay({ ...example, ...change }, ["en-GB-1"])).toThrow(detail);
});

test("the case of cards and words makes no difference", () => {
  expect(readReplay(JSON.parse(JSON.stringify(example).toLowerCase()), ["en-GB-1"])).toEqual(
    example,
  );
});

test("details give each word's cards and extras as data, and its points without the bonus", () => {
  for (const { state } of games) {
    const details = game.details(state.steps);
    for (const [set, { points }] of game.outline(state.steps).entries()) {
      const { type, word, cards, extras } = state.steps[set];
      const played = { type: "words", words: [{ word, points, cards, extras }] };
      expect(details[set]).toEqual(type === "pass" ? PASS : played);
    }
  }
});
