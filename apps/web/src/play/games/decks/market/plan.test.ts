import { seededRandom, shuffled, take } from "@wordhand/engine";
import { expect, test } from "vitest";
import { layoutAfter, lettersOf, planOf, stateOf } from "../common/play.ts";
import { plannedWords } from "../round/moves.ts";
import { playOf, withPlay } from "../saving.ts";
import { adviceOn, offerLabel, priceOf } from "./advice.ts";
import {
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
import { completeRow, neededCards, outlookOf, rowsOf, wantedUpgrades } from "./plan.ts";

const deal = { deck: "SUCIIXATOFVPLER", markets: ["OJLWGEOKIBPD", "UTTERSAQONGT"] };
const words = new Set("EXPLICIT FURS OVA OBJECTIVE FUR PIX LIP JOG QUIT EWE JOB".split(" "));
const [O, J, W, E, B] = [15, 16, 18, 20, 24];

function market(plan, last = "EXPLICIT FURS OVA") {
  const moves = [{ type: "round", words: last.split(" ") }];
  const play = startMarket({ ...layoutAfter(deal, moves), deal, moves, timed: true }, 1000);
  return (plan?.split(" ") ?? []).reduce((sofar, word, row) => planWord(sofar, row, word), play);
}
const spare = (play) =>
  lettersOf(
    deal,
    stagedHand(play).filter((card) => !neededCards(play).has(card)),
  );
function label(play, row) {
  const { offer } = rowsOf(play, words)[row];
  return `${offerLabel(play, offer)} · ${priceOf(offer)}`;
}
const outlook = (play) => outlookOf(play, rowsOf(play, words));

test("a plan starts as the last round, and gains nothing", () => {
  const play = market(undefined, "FUR LIP OVA");
  expect(planOf(play)).toEqual(["FUR", "LIP", "OVA"]);
  expect(spare(play)).toBe("SCIXTE");
  expect(outlook(play)).toEqual({ points: 19, lastRound: 19, gain: 0 });
});

test("a card serves one word, and each missing letter lights an upgrade of its own", () => {
  const play = market("OVA JOB JOG");
  expect(rowsOf(play, words).map((row) => row.missing)).toEqual(["", "JOB", "JOG"]);
  expect(Object.fromEntries(wantedUpgrades(play))).toEqual({
    [J]: "JOB",
    [O]: "JOB",
    [B]: "JOB",
    21: "JOG",
    19: "JOG",
  });
});

test("one offer stages a row's swaps, and the gain is counted after their cost", () => {
  const play = market("OBJECTIVE FUR PIX");
  expect(label(play, 0)).toBe("Swap 3 · costs 6");
  expect(outlook(play).points, "only the words that fit").toBe(25);
  const completed = completeRow(play, 0);
  expect(spare(completed)).toBe("");
  expect(outlook(completed)).toEqual({ points: 201, lastRound: 158, gain: 37 });
});

test("an upgrade that the plan does not need is replaced before another is paid for", () => {
  const play = stage(stage(market("EWE FUR PIX"), E, 0), J, 2);
  expect(label(play, 0)).toBe("Swap J for W · free");
});

test("a letter that was swapped out is kept, not bought", () => {
  const play = stage(stage(market("EWE FURS PIX"), E, 2), W, 0);
  expect(label(play, 1)).toBe("Swap I for S · free");
  expect(label(planWord(play, 0, "OVA"), 1)).toBe("Swap W for S · saves 2");
});

test.each([
  ["OBJECTIVE FUR PIX", "OBJECTIVE needs B, J and E. Then the plan gains 37 on last round."],
  ["EXPLICIT FUR OVA", "After costs, the plan loses 1 on last round."],
  ["QUIT OVA LIP", "QUIT needs Q. No upgrade is left for the Q."],
  ["OBJECTIVE EXPLICIT FUR", "OBJECTIVE needs B, J and E. No card is spare: shorten a word."],
  ["FUR FUR OVA", "FUR is already in this round."],
  ["FUR JOW OVA", "JOW is not in the dictionary."],
  [" FUR OVA", "Plan a word from your deck and the upgrades."],
])("of the plan %s, the market says: %s", (plan, advice) => {
  expect(adviceOn(market(plan), 0, words, ({ detail }) => detail)).toBe(advice);
});

test("a non-word has no points and no offer, and nor has what the bank cannot cover", () => {
  const [row] = rowsOf(market("JOW FUR OVA"), words);
  expect([row.points, row.offer]).toEqual([undefined, undefined]);
  const [dear] = rowsOf(market("JWGKBD FUR OVA", "FUR LIP OVA"), { has: () => true });
  expect(dear.obstacle).toBe("5 swaps cost 21, and your bank holds 19.");
});

test("any offer costs what it says, completes its row, breaks no other, and is legal", () => {
  const random = seededRandom(13);
  const pool = [...(deal.deck + deal.markets[0])];
  let offers = 0;
  for (let run = 0; run < 150; run++) {
    const letters = shuffled(pool, random).join("");
    let play = market([letters.slice(0, 6), letters.slice(6, 10), letters.slice(9, 12)].join(" "));
    for (const upgrade of shuffled([O, J, W, E, B], random).slice(run % 6)) {
      const staged = stage(play, upgrade, Math.floor(random() * 15));
      if (typeof staged !== "string") play = staged;
    }
    const rows = rowsOf(play, { has: () => true });
    const { offer } = rows[run % 3];
    if (!offer) continue;
    offers++;
    const after = completeRow(play, run % 3);
    const missing = rowsOf(after, words).map((row) => row.missing);
    expect(missing[run % 3]).toBe("");
    for (const [at, row] of rows.entries()) expect(take(row.missing, missing[at]).lacking).toBe("");
    expect(spendOf(after) - spendOf(play)).toBe(offer.cost);
    expect(stateOf(lockIn(after, 2000)).score).toBe(158 - spendOf(after));
  }
  expect(offers).toBeGreaterThan(50);
});

test("the plan outlasts Reset changes and saving, and its playable words reach the round", () => {
  const play = resetChanges(completeRow(market("OBJECTIVE FUR XIP"), 0));
  const reopened = playOf(withPlay({ deal, timed: true }, play));
  expect(plannedWords(lockIn(reopened, 2000), words)).toEqual(["FUR"]);
  const swapped = lockIn(completeRow(reopened, 0), 2000);
  expect(plannedWords(swapped, words)).toEqual(["OBJECTIVE", "FUR"]);
});

test("the second market starts from the second round's words, not the first plan", () => {
  const locked = lockIn(market("OBJECTIVE FUR PIX"), 2000);
  const moves = [...locked.moves, { type: "round", words: ["FUR", "LIP", "OVA"] }];
  expect(planOf(startMarket({ ...locked, moves }, 9000))).toEqual(["FUR", "LIP", "OVA"]);
});

test("a market that release 0.1.0 left open keeps its swaps and its time, and gains a plan", () => {
  const { moves, hand } = market();
  const open = { startedAt: 1000, handAtStart: hand, swaps: [{ out: 0, in: J }] };
  const layout = { hand, words: [], draft: [], market: open, summary: false };
  const play = playOf({ deal, moves, timed: true, layout });
  expect(rowsOf(play, words).map((row) => row.missing)).toEqual(["", "S", ""]);
  expect(timeUsed(play, 31_000)).toBe(30_000);
});

test("a market can be planned before the next one is known", () => {
  const play = { ...market("OBJECTIVE FUR PIX"), deal: { ...deal, markets: [deal.markets[0]] } };
  expect(outlook(completeRow(play, 0)).gain).toBe(37);
});

test("a round of fewer than three words still leaves three rows to plan in", () => {
  const play = { ...market(), moves: [{ type: "round", words: ["FUR"] }] };
  expect(planOf(planWord(play, 2, "OVA"))).toEqual(["FUR", "", "OVA"]);
});

test("saved time is never given back, and runs on from a clock that was set back", () => {
  const play = withTimeUsed(market(), 30_000, 31_000);
  expect(timeUsed(play, -3_600_000)).toBe(30_000);
  expect(timeUsed(withTimeUsed(play, 40_000, -3_600_000), -3_595_000)).toBe(45_000);
});
