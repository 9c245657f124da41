import { lexicon } from "@wordhand/dictionary/bundled";
import { expect, test } from "vitest";
import { assertDailyDeal, chooseDaily } from "../../../../tests/support/run-dealing.ts";
import vectors from "../../../../tests/vectors/run-deals.json" with { type: "json" };
import { take } from "../core/letters.ts";
import { seededRandom, shuffled } from "../core/random.ts";
import { deal, JOKER_IDS, Plays, scoreHand, speltBy, totalOf, winningWays } from "./index.ts";

const everyday = lexicon("en-GB-1", "everyday");

test.each(vectors)("deal %# can be won in $winningWays ways", (vector) => {
  expect(winningWays(vector.deal, everyday)).toBe(vector.winningWays);
});

/** Every play of up to three words, with no pruning. */
function* allPlays(cards, words, played = []) {
  yield played;
  if (played.length === 3) return;
  for (const [at, word] of words.entries()) {
    const { left, lacking } = take(cards, word);
    if (!lacking) yield* allPlays(left, words.slice(at + 1), [...played, word]);
  }
}

test.each(["TOOTHBRUSHES", "AAAANNNBBDDS", "CATDOGCATDOG", "QQQQQQQQQQQQ"])(
  "the best play of %s is the best of all its plays",
  (cards) => {
    const list = {
      within: (letters) =>
        everyday.within(letters).filter((_, at, all) => all.length < 60 || at % 4 === 0),
    };
    const plays = new Plays({ cards }, list);
    const every = [...allPlays(cards, speltBy(cards, list))];
    for (let seed = 0; seed < 20; seed++) {
      const jokers = shuffled(JOKER_IDS, seededRandom(seed)).slice(0, 6);
      const most = Math.max(...every.map((words) => totalOf(scoreHand(words, jokers))));
      const best = plays.best(jokers);
      expect([best.points, totalOf(scoreHand(best.words, jokers))]).toEqual([most, most]);
    }
  },
);

// The benchmark checks a hundred.
test.each([0, 1, 2, 3, 4, 5])("daily deal %i meets every rule for dealing", (seed) => {
  expect(() => assertDailyDeal(chooseDaily(seed))).not.toThrow();
});

test("a deal that was not chosen can still be won", () => {
  for (let seed = 0; seed < 5; seed++) {
    expect(winningWays(deal(seededRandom(seed), everyday), everyday)).toBeGreaterThan(0);
  }
});
