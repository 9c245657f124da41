/**
 * How fast and how small the Daily Challenge solver is.
 *
 * Times are CPU time, the collector's and compiler's threads included, so other load on the machine
 * counts for little. Memory is the most that heap and array buffers rose above their level before a
 * solve, read at every pause of a separate run, uncollected garbage included. Node lets 64 MB of
 * garbage pile up, which a long enough search will reach, so the freak deal's target is on what it
 * holds once young garbage is collected. Both of its figures are shown.
 */
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { CURRENT_VERSION } from "@wordhand/dictionary";
import { lexicon } from "@wordhand/dictionary/bundled";
import { seededRandom, type WordList } from "@wordhand/engine";
import { type CandidateDeal, drawBetterDeal, MOST_DRAWS } from "@wordhand/engine/choosing";
import { type Deal, game } from "@wordhand/engine/decks";
import { DEFAULT_BUDGET, isUnsolved, runToEnd } from "../../packages/engine/src/core/search.ts";
import { solve } from "../../packages/engine/src/decks/solver/solve.ts";
import { type Figure, median } from "./figures.ts";

/** Drawn by the ordinary rules, none left out. Slow deals are rare, and fifty would show none. */
const DEALS = 600;
/** Memory is measured on this many of them: those that took most steps. */
const HARDEST = 20;
const MOST_MB = 64;
/** How many daily deals are chosen, each from a seed of its own. */
const DAYS = 100;
/** No vowel to start with and no rare letter, so that a great many rounds score nearly the same. */
const FREAK: Deal = { deck: "YSYNTVPVRLVHSGK", markets: ["CANHROEIIKMA", "OTMIVOTLIIAE"] };

interface Run {
  deal: Deal;
  seconds: number;
  /** As of its last pause. */
  steps: number;
}

function run(deal: Deal, words: WordList): Run {
  const before = process.cpuUsage();
  const search = solve(game.start(deal), words);
  let steps = 0;
  let next = search.next();
  for (; !next.done; next = search.next()) steps = next.value.steps;
  const { user, system } = process.cpuUsage(before);
  if (isUnsolved(next.value)) throw new Error(`${JSON.stringify(deal)}: ${next.value.detail}`);
  return { deal, seconds: (user + system) / 1e6, steps };
}

function bytesInUse(): number {
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

function peakMegabytes(deal: Deal, words: WordList, { garbage = true } = {}): number {
  // Earlier garbage would raise the starting level, and so hide some of the rise.
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  collect();
  const before = bytesInUse();
  let peak = before;
  for (const _ of solve(game.start(deal), words)) {
    if (!garbage) collect({ type: "minor" });
    peak = Math.max(peak, bytesInUse());
  }
  return (Math.max(peak, bytesInUse()) - before) / 1e6;
}

function sample(list: string, deals: Deal[], words: WordList): Figure[] {
  const runs = deals.map((deal) => run(deal, words)).sort((a, b) => b.steps - a.steps);
  const times = runs.map(({ seconds }) => seconds);
  const millions = runs.map(({ steps }) => steps / 1e6);
  const peaks = runs.slice(0, HARDEST).map(({ deal }) => peakMegabytes(deal, words));
  return [
    { name: "median CPU time", value: median(times), unit: "s", atMost: 0.5 },
    { name: "worst CPU time", value: Math.max(...times), unit: "s", atMost: 3 },
    { name: "median steps", value: median(millions), unit: "M" },
    { name: "99th percentile of steps", value: millions[Math.floor(DEALS / 100)], unit: "M" },
    { name: "most steps", value: millions[0], unit: "M", atMost: 30 },
    { name: "peak extra memory", value: Math.max(...peaks), unit: "MB", atMost: MOST_MB },
  ].map((figure) => ({ ...figure, name: `${DEALS} deals, ${list} words: ${figure.name}` }));
}

/** Chooses daily deals as a day's object does, where each draw is one alarm. */
function benchChoosing(): Figure[] {
  const lists = {
    words: lexicon(CURRENT_VERSION),
    everyday: lexicon(CURRENT_VERSION, "everyday"),
    crown: lexicon(CURRENT_VERSION, "crown"),
    seldom: lexicon(CURRENT_VERSION, "seldom"),
  };
  const seconds: number[] = [];
  let preferred = 0;
  for (let day = 0; day < DAYS; day++) {
    const random = seededRandom(day);
    let best: CandidateDeal | null = null;
    for (let draws = 0; draws < MOST_DRAWS && best?.shortfall !== 0; draws++) {
      const before = process.cpuUsage();
      best = runToEnd(drawBetterDeal("decks", best, random, lists));
      const { user, system } = process.cpuUsage(before);
      seconds.push((user + system) / 1e6);
    }
    if (best?.shortfall === 0) preferred++;
  }
  return [
    { name: "varied and in range", value: preferred, unit: "", atLeast: 90 },
    { name: "mean draws", value: seconds.length / DAYS, unit: "" },
    { name: "median CPU time of a draw", value: median(seconds), unit: "s" },
    { name: "worst CPU time of a draw", value: Math.max(...seconds), unit: "s", atMost: 3 },
  ].map((figure) => ({ ...figure, name: `${DAYS} daily deals: ${figure.name}` }));
}

export function benchSolver(): Figure[] {
  const all = lexicon("en-GB-1");
  const everyday = lexicon("en-GB-1", "everyday");
  const deals = Array.from({ length: DEALS }, (_, n) =>
    game.deal(seededRandom(n), everyday, lexicon(CURRENT_VERSION, "crown")),
  );
  const ordinary = [...sample("all", deals, all), ...sample("everyday", deals, everyday)];

  const { seconds, steps } = run(FREAK, all);
  const toGiveUp = (seconds * DEFAULT_BUDGET) / steps;
  const peak = peakMegabytes(FREAK, all);
  const held = peakMegabytes(FREAK, all, { garbage: false });
  return [
    ...ordinary,
    ...benchChoosing(),
    { name: "Freak deal: CPU time", value: seconds, unit: "s" },
    { name: "Freak deal: the whole budget at its pace", value: toGiveUp, unit: "s", atMost: 15 },
    { name: "Freak deal: peak extra memory, garbage included", value: peak, unit: "MB" },
    { name: "Freak deal: peak extra memory held", value: held, unit: "MB", atMost: MOST_MB },
  ];
}
