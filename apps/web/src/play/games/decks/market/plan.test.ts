import { CURRENT_VERSION } from "@wordhand/dictionary";
import { lexicon } from "@wordhand/dictionary/bundled";
import { seededRandom, shuffled } from "@wordhand/engine";
import { canFinish } from "@wordhand/engine/decks";
import { expect, test } from "vitest";
import { lettersOf } from "../../../table/rack.ts";
import { planOf, stateOf } from "../common/play.ts";
import { playOf, withPlay } from "../saving.ts";
import {
  dropRow,
  lockIn,
  planWord,
  resetChanges,
  spendOf,
  stage,
  stagedHand,
  startMarket,
  timeUsed,
  withTimeUsed,
} from "./moves.ts";
import { neededCards, offerLabel, outlookOf, rowsOf, wantedCards } from "./plan.ts";

const deal = { deck: "SUCIIXATOFVPLER", markets: ["OJLWGEOKIBPD", "UTTERSAQONGT"] };
const [words, everyday] = ["words", "everyday"].map((list) => lexicon(CURRENT_VERSION, list));
const [O, J, W, E, B] = [15, 16, 18, 20, 24];

function market(plan, last = "EXPLICIT FURS OVA") {
  const moves = [{ type: "round", words: last.split(" ") }];
  const play = startMarket(playOf({ deal, moves, timed: true }), 1000);
  return (plan?.split(" ") ?? []).reduce((sofar, word, row) => planWord(sofar, row, word), play);
}
const outlook = (play) => outlookOf(play, { words, everyday });
const label = (play) => offerLabel(outlook(play).offer);
const held = (play) => lettersOf(play, stagedHand(play));

test("a plan starts as one empty row, which needs and offers nothing", () => {
  expect(planOf(market())).toEqual([""]);
  expect(neededCards(rowsOf(market(), words)).size).toBe(0);
  expect(outlook(market())).toEqual({});
  expect(planOf(dropRow(market("FUR"), 0))).toEqual([""]);
});

test("a card serves one word, and each missing letter lights a card for sale of its own", () => {
  const play = market("OVA JOB JOG");
  const rows = rowsOf(play, words);
  expect(rows.map((row) => row.missing)).toEqual(["", "JOB", "JOG"]);
  expect([...wantedCards(play, rows)].join(" ")).toBe("16,JOB 15,JOB 24,JOB 21,JOG 19,JOG");
});

test("two words that each need a swap are priced together, so only one swap is free", () => {
  expect(label(market("JAR"))).toMatch(/^Swap . for J · free$/);
  expect(label(market("WIT"))).toMatch(/^Swap . for W · free$/);
  expect(label(market("JAR WIT"))).toBe("Swap 2 cards · costs 2");
});

test("an offer keeps the cards that the rest of the round needs", () => {
  const { offer, obstacle } = outlook(market("OBJECTIVE"));
  expect([offerLabel(offer), obstacle]).toEqual(["Swap 3 cards · costs 6", undefined]);
  expect(canFinish(held(offer.after), ["OBJECTIVE"], everyday)).toBe(true);
  expect(held(offer.after), "the X doubles a word").toContain("X");
});

test("an offer spares the last round's words where it can", () => {
  expect(label(market("JOT SUE CAR", "FUR LIP OVA"))).toBe("Swap X for J · free");
  expect(label(market("JOT SUE CAR", "EXPLICIT FURS OVA"))).toBe("Swap I for J · free");
});

test("a bought card that the plan does not need is replaced before another is paid for", () => {
  expect(label(stage(stage(market("EWE FUR PIX"), E, 0), J, 2))).toBe("Swap J for W · free");
});

test("a letter that was swapped out is kept, not bought", () => {
  const play = stage(stage(market("EWE FURS PIX"), E, 2), W, 0);
  expect(label(play)).toMatch(/^Swap . for S · free$/);
  expect(label(planWord(play, 0, "OVA"))).toBe("Swap W for S · saves 2");
});

test.each([
  ["QUIT", "EXPLICIT FURS OVA", "QUIT needs Q. No Q is left for sale."],
  ["EXPLICIT FAVOURS JOG", "EXPLICIT FURS OVA", /^JOG needs J, O and G. No card is spare/],
  ["JOB WEDGE", "FUR LIP OVA", /^WEDGE needs .* 5 swaps cost 21, and your bank holds 19.$/],
  ["VICARIOUS", "EXPLICIT FURS OVA", "The cards left would not make up three words."],
])("the plan %s is told what stands in its way", (plan, last, obstacle) => {
  expect(outlook(market(plan, last)).obstacle).toMatch(obstacle);
});

test("what is not a word has no points and no offer, and takes no card from a word", () => {
  const play = market("JOX OVA");
  expect(rowsOf(play, words).map((row) => [row.points, row.missing])).toEqual([
    [undefined, "JO"],
    [6, ""],
  ]);
  expect(outlook(play).offer).toBeUndefined();
});

test("any offer costs what it says, completes a word, breaks none, and is legal", () => {
  const random = seededRandom(13);
  const pool = everyday.within(deal.deck + deal.markets[0]).filter((word) => word.length <= 5);
  const pick = () => pool[Math.floor(random() * pool.length)];
  const whole = (play) => rowsOf(play, words).map((row) => !row.refusal && !row.missing);
  let offers = 0;
  for (let run = 0; run < 100; run++) {
    let play = market(Array.from({ length: 1 + (run % 3) }, pick).join(" "));
    for (const card of shuffled([O, J, W, E, B], random).slice(run % 6)) {
      const staged = stage(play, card, Math.floor(random() * 15));
      if (typeof staged !== "string") play = staged;
    }
    const { offer } = outlook(play);
    if (!offer) continue;
    offers++;
    const [before, after] = [whole(play), whole(offer.after)];
    expect(after).not.toEqual(before);
    expect(before.every((was, row) => !was || after[row])).toBe(true);
    expect(stateOf(lockIn(offer.after, 2000)).score).toBe(158 - spendOf(play) - offer.cost);
  }
  expect(offers).toBeGreaterThan(50);
});

test("the plan outlasts Reset changes and saving, but not the next market", () => {
  const play = resetChanges(outlook(market("OBJECTIVE FUR")).offer.after);
  const reopened = playOf(withPlay({ deal, timed: true }, play));
  expect([held(reopened), planOf(reopened)]).toEqual([deal.deck, ["OBJECTIVE", "FUR"]]);
  expect(planOf(startMarket(lockIn(reopened, 2000), 9000))).toEqual([""]);
});

test.each([
  ["0.1.0", undefined],
  ["0.2.0", ["EXPLICIT", "", "JOT"]],
])("a market that release %s left open keeps its swaps, its time and its plan", (_, plan) => {
  const { moves, hand } = market();
  const open = { startedAt: 1000, handAtStart: hand, swaps: [{ out: 0, in: J }] };
  const layout = { hand, words: [], draft: [], market: open, summary: false, plan };
  const play = playOf({ deal, moves, timed: true, layout });
  expect([held(play)[0], timeUsed(play, 31_000), play.plan]).toEqual(["J", 30_000, plan]);
});

test("saved time is never given back, and runs on from a clock that was set back", () => {
  const play = withTimeUsed(market(), 30_000, 31_000);
  expect(timeUsed(play, -3_600_000)).toBe(30_000);
  expect(timeUsed(withTimeUsed(play, 40_000, -3_600_000), -3_595_000)).toBe(45_000);
});
