import { lexicon } from "@wordhand/dictionary/bundled";
import { expect, test } from "vitest";
import { seededRandom } from "../core/random.ts";
import { PREFERENCES } from "../solver/daily-deal.ts";
import { deal } from "./deal.ts";
import { schemas } from "./schema.ts";

const everyday = lexicon("en-GB-1", "everyday");
const RANKS = "A23456789TJQK";
const rankOf = (letter) => RANKS[(letter.charCodeAt(0) - 65) % 13];
const lettersOf = ([rank]) =>
  String.fromCharCode(65 + RANKS.indexOf(rank), 78 + RANKS.indexOf(rank));

/** A set's best everyday word without extras, scored without the engine. */
function bestOf(set) {
  const spells = (word, cards) => {
    let used = 0;
    for (const letter of word) {
      const rank = rankOf(letter);
      const at = cards.findIndex((card, i) => card[0] === rank && !(used & (1 << i)));
      if (at < 0) return false;
      used |= 1 << at;
    }
    return true;
  };
  const colours = [/[HD]/, /[SC]/].map((suits) => set.filter((card) => suits.test(card)));
  const scores = everyday
    .within(set.map(lettersOf).join(""))
    .filter((word) => word.length >= 2 && spells(word, set))
    .map((word) => {
      const base = 4 * (word.length + word.replace(/[^KLMXYZ]/g, "").length);
      return (
        base * (colours.some((cards) => spells(word, cards)) ? 2 : 1) * (word.length === 8 ? 3 : 1)
      );
    });
  return Math.max(0, ...scores);
}

test("200 deals meet the rule for a daily deal", { timeout: 60_000 }, () => {
  const seen = new Set();
  for (let seed = 0; seed < 200; seed++) {
    const dealt = deal(seededRandom(seed), everyday);
    seen.add(JSON.stringify(dealt));
    expect(schemas.deal.parse(dealt)).toEqual(dealt);
    const bests = dealt.sets.map(bestOf);
    expect(bests).not.toContain(0);
    expect(bests.reduce((sum, points) => sum + points, 32)).toBeGreaterThanOrEqual(200);
  }
  expect(seen.size).toBe(200);
});

test.each([
  ["a set that has no word", 1, () => false],
  ["words too poor to win", 6, (word) => /^[^KLMXYZ]{2,3}$/.test(word)],
])("a shuffle with %s is thrown back", (_, sets, isKept) => {
  let looked = 0;
  const within = (letters) => everyday.within(letters).filter(looked++ < sets ? isKept : Boolean);
  expect(deal(seededRandom(7), { within })).not.toEqual(deal(seededRandom(7), everyday));
});

test("the same random numbers give the same deal", () => {
  expect(deal(seededRandom(7), everyday)).toEqual(deal(seededRandom(7), everyday));
});

test("a deal is preferred if bronze asks for more than a bare win", () => {
  expect(
    [276, 285, 286, 500].map((score) => PREFERENCES.cardwords.shortfall({}, { score })),
  ).toEqual([10, 1, 0, 0]);
});
