import { lexicon } from "@wordhand/dictionary/bundled";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import vectors from "../../../../tests/vectors/runs.json" with { type: "json" };
import { readReplay } from "../files/index.ts";
import { isRefusal, positionAfter, replay } from "../index.ts";
import { game, JOKER_IDS, JOKERS, jokerName, scoreHand, totalOf } from "./index.ts";

const everyday = lexicon("en-GB-1", "everyday");
const read = (file) => readReplay(file, ["en-GB-1"]);
const legal = vectors.filter((vector) => vector.expect.valid).map(({ replay }) => read(replay));

test("every vector is judged as it expects", () => {
  const verdicts = vectors.map((vector) => {
    const { deal, moves, dictionary } = read(vector.replay);
    const outcome = replay(game, deal, moves, lexicon(dictionary));
    return isRefusal(outcome)
      ? { valid: false, code: outcome.code, move: outcome.move }
      : { valid: true, score: outcome.score, won: outcome.won };
  });
  expect(verdicts).toHaveLength(151);
  expect(verdicts).toEqual(vectors.map((vector) => vector.expect));
});

test("the working names each joker's part", () => {
  const words = scoreHand(["BOASTED"], ["choir", "tower", "watch", "anvil"]);
  const steps = [
    { type: "joker", joker: "piggy-bank", points: 0 },
    { type: "hand", words, target: 2000, points: 1479 },
  ];
  expect(game.working(steps)).toEqual([
    { label: "Took Piggy Bank", points: 0, lines: [] },
    {
      label: "Hand 1: missed 2,000",
      points: 1479,
      lines: [
        { label: "BOASTED: (10 + 12 Choir + 7 Anvil) × (7 + 10 Tower) × 3 Watch", points: 1479 },
      ],
    },
  ]);
});

test.each(JOKER_IDS)("%s is earned by its example, in everyday words", (joker) => {
  const words = JOKERS[joker].example.split(" ");
  expect(scoreHand(words, [joker])[0].effects).toMatchObject([{ joker }]);
  expect(words.filter((word) => !everyday.has(word))).toEqual([]);
});

const hands = fc
  .uniqueArray(
    fc.constantFrom(...everyday.within("BOASTEDKLINGER").filter((word) => word.length >= 3)),
    { maxLength: 3 },
  )
  .filter((words) => words.join("").length <= 12);
const held = fc.uniqueArray(fc.constantFrom(...JOKER_IDS), { minLength: 1, maxLength: 6 });
const reordered = (items) => fc.shuffledSubarray(items, { minLength: items.length });
const pointsByWord = (words, jokers) =>
  Object.fromEntries(scoreHand(words, jokers).map(({ word, points }) => [word, points]));

test("the order of words never changes a score", () => {
  const orders = hands.chain((words) => fc.tuple(fc.constant(words), reordered(words)));
  fc.assert(
    fc.property(orders, held, ([words, other], jokers) => {
      expect(pointsByWord(other, jokers)).toEqual(pointsByWord(words, jokers));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("the order of jokers and their colours never changes a score, while those that grow keep their age", () => {
  const grows = (joker) => joker === "acorn" || joker === "beanstalk";
  const orders = held.chain((jokers) =>
    fc.tuple(fc.constant(jokers), reordered(jokers.filter((joker) => !grows(joker)))),
  );
  fc.assert(
    fc.property(hands, orders, (words, [jokers, others]) => {
      const pile = [...others];
      const moved = jokers.map((joker) => (grows(joker) ? joker : pile.pop()));
      expect(pointsByWord(words, moved)).toEqual(pointsByWord(words, jokers));
    }),
    { seed: 2, numRuns: 300 },
  );
});

test("the working, read as arithmetic, comes to the score", () => {
  const names = new RegExp(JOKER_IDS.map(jokerName).join("|"), "g");
  const sumOf = (text) => text.match(/\d+/g).reduce((sum, term) => sum + Number(term), 0);
  const read = (label) =>
    label
      .split(":")[1]
      .replace(names, "")
      .split("×")
      .reduce((all, part) => all * sumOf(part), 1);
  fc.assert(
    fc.property(hands, held, (played, jokers) => {
      const words = scoreHand(played, jokers);
      const [{ lines }] = game.working([
        { type: "hand", words, target: 1, points: totalOf(words) },
      ]);
      expect(lines.map(({ label }) => read(label))).toEqual(words.map(({ points }) => points));
    }),
    { seed: 3, numRuns: 300 },
  );
});

test("a stored log unpacks to its moves, and gives its words' points without the deal", () => {
  for (const { deal, moves } of legal) {
    expect(game.unpack(game.pack(moves))).toEqual(moves);
    const total = game.scoredWords(moves).reduce((sum, { points }) => sum + points, 0);
    expect(total).toBe(positionAfter(game, deal, moves).score);
  }
});

test("an outline names no word and no joker, and a masked word keeps its points", () => {
  const { steps } = positionAfter(game, legal[0].deal, legal[0].moves);
  expect(JSON.stringify(game.outline(steps))).not.toMatch(
    new RegExp(["[A-Z]", ...JOKER_IDS].join("|")),
  );
  const masked = game.mask(steps, new Set(["DAWNS"]));
  expect(game.words(masked)[0]).toEqual(["D••••", "HUTCH"]);
  expect(game.outline(masked)).toEqual(game.outline(steps));
});

const withHand = (change) => {
  const file = structuredClone(vectors[0].replay);
  Object.assign(file.deal.hands[0], change);
  return file;
};

test.each([
  [{ jokers: ["choir", "knot"] }, "deal.hands[0].jokers must be a list of 3 jokers"],
  [{ jokers: ["choir", "knot", "jester"] }, "deal.hands[0].jokers[2] must be a joker"],
  [{ jokers: ["choir", "knot", "watch"] }, "deal.hands must not offer a joker twice"],
  [{ cards: "ABC" }, "deal.hands[0].cards must be 12 letters"],
  [{ target: 0 }, "deal.hands[0].target must be above 0"],
  [{ target: 1.5 }, "deal.hands[0].target must be a whole number"],
  [{ rule: "no-z" }, "deal.hands[0].rule must be a house rule"],
])("a hand with %j is malformed, and the field is named", (change, detail) => {
  expect(() => read(withHand(change))).toThrow(detail);
});

test("letter case and a null rule make no difference", () => {
  const file = withHand({ jokers: ["CHOIR", " Knot", "broom"], cards: "wutesncahhad", rule: null });
  expect(JSON.stringify(read(file))).toBe(JSON.stringify(read(vectors[0].replay)));
});
