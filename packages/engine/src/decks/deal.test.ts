import { lexicon } from "@wordhand/dictionary/bundled";
import { expect, test } from "vitest";
import { seededRandom } from "../core/random.ts";
import { crownWordOf } from "./crown.ts";
import { deal } from "./deal.ts";
import { scoreWord } from "./score.ts";

const everyday = lexicon("en-GB-1", "everyday");
const crownList = lexicon("en-GB-1", "crown");
const count = (pattern, cards) => cards.match(pattern)?.length ?? 0;
const without = (hand, word) =>
  [...word].reduce((left, l) => (left?.includes(l) ? left.replace(l, "") : undefined), hand);

/** The Crown word's rule, without the engine's search. */
function crownWordIn(deck) {
  const wordsIn = (hand) => everyday.within(hand).filter((word) => word.length >= 3);
  const leavesTwo = (hand) =>
    wordsIn(hand).some((one) => wordsIn(without(hand, one)).some((other) => other !== one));
  const order = (word) => `${9 - word.length} ${9999 - scoreWord(word).points} ${word}`;
  return wordsIn(deck)
    .filter((word) => crownList.has(word) && leavesTwo(without(deck, word)))
    .sort((a, b) => (order(a) < order(b) ? -1 : 1))[0];
}

/** Counts rounds without the engine's search, stopping once the rule is met. */
function allowsEnoughRounds(deck) {
  const words = everyday.within(deck).filter((word) => word.length >= 3);
  words.sort((a, b) => b.length - a.length);
  let rounds = 0;
  for (const [i, first] of words.entries()) {
    if (rounds === 0 && first.length < 7) return false;
    const hand = without(deck, first);
    const rest = words.slice(i + 1).filter((word) => without(hand, word) !== undefined);
    for (const [j, second] of rest.entries()) {
      const left = without(hand, second);
      rounds += rest.slice(j + 1).filter((word) => without(left, word) !== undefined).length;
      if (rounds >= 200) return true;
    }
  }
  return false;
}

test("200 deals meet the rules for a deal, and each hides its Crown word", {
  timeout: 60_000,
}, () => {
  const decks = new Set();
  for (let seed = 0; seed < 200; seed++) {
    const { deck, markets } = deal(seededRandom(seed), everyday, crownList);
    decks.add(deck);
    expect(deck).toMatch(/^[A-Z]{15}$/);
    expect(count(/[AEIOU]/g, deck)).toBeOneOf([5, 6]);
    expect(count(/[JQXZ]/g, deck)).toBeOneOf([0, 1]);
    expect(deck).not.toMatch(/(.)(.*\1){3}/);
    expect(deck).not.toMatch(/^[^U]*Q[^U]*$/);
    expect(allowsEnoughRounds(deck), deck).toBe(true);
    expect(crownWordOf(deck, crownList, everyday), deck).toBe(crownWordIn(deck));
    expect(crownWordIn(deck), deck).toMatch(/^[A-Z]{8,9}$/);
    expect(markets).toHaveLength(2);
    for (const market of markets) {
      expect(market).toMatch(/^[A-Z]{12}$/);
      expect(count(/[AEIOU]/g, market)).toBeOneOf([4, 5]);
      expect(count(/[JQXZ]/g, market)).toBeOneOf([1, 2]);
    }
  }
  expect(decks.size).toBe(200);
});

test("the same random numbers give the same deal", () => {
  expect(deal(seededRandom(7), everyday, crownList)).toEqual(
    deal(seededRandom(7), everyday, crownList),
  );
});
