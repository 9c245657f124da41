/**
 * How fast and how small the Daily Challenge solver is. Run with `node tests/bench/solver.ts`.
 *
 * Times are CPU time, the collector's and compiler's threads included, so other load on the machine
 * counts for little. Memory is the most that heap and array buffers rose above their level before a
 * solve, read at every pause of a separate run, uncollected garbage included. Node lets 64 MB of
 * garbage pile up; `--max-semi-space-size=2` shows how much a solve really holds.
 */
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { lexicon } from "@wordhand/dictionary/bundled";
import { seededRandom, type WordList } from "@wordhand/engine";
import { type Deal, game } from "@wordhand/engine/decks";
import { solve } from "../../packages/engine/src/decks/solver/index.ts";
import { finish, isUnsolved } from "../../packages/engine/src/solving.ts";

interface Figure {
  name: string;
  value: number;
  unit: string;
  atMost?: number;
}

const DEALS = 50;
const MOST_MB = 64;
/** No vowel to start with and no rare letter, so that a great many rounds score nearly the same. */
const FREAK: Deal = { deck: "YSYNTVPVRLVHSGK", markets: ["CANHROEIIKMA", "OTMIVOTLIIAE"] };

function cpuSeconds(deal: Deal, words: WordList, expected = "solved"): number {
  const before = process.cpuUsage();
  const outcome = finish(solve(game.start(deal), words));
  const { user, system } = process.cpuUsage(before);
  const got = isUnsolved(outcome) ? outcome.code : "solved";
  if (got !== expected) throw new Error(`${JSON.stringify(deal)} was ${got}, not ${expected}.`);
  return (user + system) / 1e6;
}

function bytesInUse(): number {
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

function peakMegabytes(deal: Deal, words: WordList): number {
  // Earlier garbage would raise the starting level, and so hide some of the rise.
  setFlagsFromString("--expose-gc");
  runInNewContext("gc()");
  const before = bytesInUse();
  let peak = before;
  for (const _ of solve(game.start(deal), words)) peak = Math.max(peak, bytesInUse());
  return (Math.max(peak, bytesInUse()) - before) / 1e6;
}

function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}

export async function benchSolver(): Promise<Figure[]> {
  const all = lexicon("en-GB-1");
  const everyday = lexicon("en-GB-1", "everyday");
  const deals = Array.from({ length: DEALS }, (_, n) => game.deal(seededRandom(n), everyday));

  const figures = Object.entries({ all, everyday }).flatMap(([list, words]): Figure[] => {
    const times = deals.map((deal) => cpuSeconds(deal, words));
    const peak = Math.max(...deals.map((deal) => peakMegabytes(deal, words)));
    const name = `Solver, ${DEALS} deals, ${list} words`;
    return [
      { name: `${name}: median CPU time`, value: median(times), unit: "s", atMost: 0.5 },
      { name: `${name}: worst CPU time`, value: Math.max(...times), unit: "s", atMost: 3 },
      { name: `${name}: peak extra memory`, value: peak, unit: "MB", atMost: MOST_MB },
    ];
  });
  const givingUp = cpuSeconds(FREAK, all, "too-hard");
  const peak = peakMegabytes(FREAK, all);
  return [
    ...figures,
    { name: "Solver, freak deal: CPU time to give up", value: givingUp, unit: "s", atMost: 15 },
    { name: "Solver, freak deal: peak extra memory", value: peak, unit: "MB", atMost: MOST_MB },
  ];
}

if (import.meta.main) {
  for (const { name, value, unit, atMost = Infinity } of await benchSolver()) {
    const verdict = `${value <= atMost ? "meets" : "MISSES"} the target of ${atMost} ${unit}`;
    console.log(
      `${name.padEnd(52)} ${value.toPrecision(3).padStart(7)} ${unit.padEnd(2)}  ${verdict}`,
    );
  }
}
