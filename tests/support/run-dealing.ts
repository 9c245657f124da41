/** Joker Run's daily deals, and its rules for dealing written out apart from the code that deals. */
import assert from "node:assert/strict";
import { lexicon } from "@wordhand/dictionary/bundled";
import { seededRandom } from "@wordhand/engine";
import { drawBetterDeal } from "@wordhand/engine/choosing";
import { HOUSE_RULES, JOKERS, scoreHand, winningWays } from "@wordhand/engine/run";
import { runToEnd } from "@wordhand/engine/solvers";

const everyday = lexicon("en-GB-1", "everyday");

/** Draws until a deal is preferred. Each draw is one alarm's work, which `timed` may wrap. */
export function chooseDaily(seed, timed = (draw) => draw()) {
  const random = seededRandom(seed);
  let best = null;
  while (best?.shortfall !== 0) {
    best = timed(() => runToEnd(drawBetterDeal("run", best, random, { everyday })));
  }
  return best.deal;
}

function assertFair({ jokers, cards, rule }) {
  assert.deepEqual(
    jokers.map((joker) => JOKERS[joker].kind),
    ["points", "multiplier", "boost"],
  );
  assert(!(rule === "even-lengths" && jokers.includes("high-five")), "High Five can never apply");
  assert.match(cards, /^[A-PR-Z]{12}$/);
  assert.doesNotMatch(cards, /(.).*\1.*\1|[JXZ].*[JXZ]/);
  assert([4, 5].includes(cards.match(/[AEIOU]/g).length), `${cards} has the wrong vowels`);

  const spelt = everyday.within(cards).filter((word) => word.length >= 3);
  const allowed = spelt.filter((word) => !rule || HOUSE_RULES[rule].allows(word));
  assert(spelt.length >= 250 && allowed.length >= 120, `${cards} spells too few words`);
  assert(!rule || allowed.length * 10 <= spelt.length * 9, `${rule} bars too little of ${cards}`);
  for (const joker of jokers.filter((id) => !JOKERS[id].wholeHand)) {
    const earning = allowed.filter((word) => scoreHand([word], [joker])[0].effects.length > 0);
    assert(earning.length >= 5, `${joker} is of little use with ${cards}`);
  }
}

export function assertDailyDeal({ hands }) {
  assert.deepEqual(
    hands.map(({ target }) => target),
    [50, 100, 200, 500, 1000, 2000],
  );
  assert.deepEqual(
    hands.flatMap(({ rule }, at) => (rule ? at + 1 : [])),
    [3, 6],
  );
  assert.notEqual(hands[2].rule, hands[5].rule);
  assert.equal(new Set(hands.flatMap(({ jokers }) => jokers)).size, 18);
  hands.forEach(assertFair);
  assert(winningWays({ hands }, everyday) > 729 / 2, "too few ways win");
}
