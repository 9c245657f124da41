import { expect, test } from "vitest";
import { lettersOf, sort } from "../../table/rack.ts";
import { phaseOf, planOf } from "./common/play.ts";
import { live } from "./live.ts";
import { planWord } from "./market/moves.ts";
import { playOf, withPlay } from "./saving.ts";

const deal = { deck: "SUCIIXATOFVPLER", markets: ["OJLWGEOKIBPD", "UTTERSAQONGT"] };
const gameAfter = (...moves) => ({ game: "decks", deal, moves, timed: false });

const ROUND = { type: "round", words: ["EXPLICIT", "FURS"] };
const SHORT = { ...ROUND, cutShort: true };
const MARKET = { type: "market", swaps: ["IJ", "IO"].map(([out, card]) => ({ out, in: card })) };

test("a draft from another device is laid on the table as it was", () => {
  expect(live.draftOf(live.lay(gameAfter(), undefined, ROUND), new Set())).toEqual(ROUND);
  expect(live.draftOf(live.lay(gameAfter(SHORT), undefined, MARKET), new Set())).toEqual(MARKET);
});

test("a market opens at once, even after a round that was cut short", () => {
  const play = playOf(live.lay(gameAfter(SHORT), live.lay(gameAfter(), undefined, ROUND), null));
  expect([phaseOf(play), play.words, planOf(play)]).toEqual(["market", [], [""]]);
});

test("the order of the cards and the plan outlast a market that the deadline locked in", () => {
  const market = live.lay(gameAfter(SHORT), undefined, MARKET);
  const left = withPlay(market, planWord(sort(playOf(market)), 0, "JOT"));
  const play = playOf(live.lay(gameAfter(SHORT, MARKET), left, null));
  expect([phaseOf(play), lettersOf(play, play.hand)]).toEqual(["round", "AEJOOUCFLPRSTVX"]);
  expect(planOf(play)).toEqual(["JOT"]);
});
