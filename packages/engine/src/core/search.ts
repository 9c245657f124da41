/** What every solver shares: a search that pauses, reports its progress and keeps to a budget. */
import type { WordList } from "./game.ts";

/** The best final score there is, and the remaining moves that reach it. */
export interface Solution<Move> {
  readonly score: number;
  readonly moves: readonly Move[];
}

/** Why there is no solution: a stable code for programs and a sentence for the player. */
export interface Unsolved {
  readonly code: "unsolvable" | "too-hard" | "unsupported";
  readonly detail: string;
}

export function isUnsolved(outcome: object): outcome is Unsolved {
  return "code" in outcome;
}

export interface Progress {
  readonly steps: number;
  /** A rough share of the work done, from 0 to 1. It never falls. */
  readonly fraction: number;
}

export interface SolveOptions {
  /** How many steps to take before giving up. Counting steps makes every machine agree. */
  readonly budget?: number;
}

/** Yields every few milliseconds of work. To cancel it, stop iterating. */
export type Search<Move> = Generator<Progress, Solution<Move> | Unsolved, void>;

/** TypeScript checks a method's parameters loosely, which lets one table hold every game's solver. */
export type Solver<State, Move> = {
  solve(from: State, words: WordList, options?: SolveOptions): Search<Move>;
}["solve"];

/** Runs a search to its end. */
export function runToEnd<Outcome>(search: Generator<unknown, Outcome, void>): Outcome {
  for (;;) {
    const next = search.next();
    if (next.done) return next.value;
  }
}

/** A step should be about a tenth of a microsecond's work, which makes this about eight seconds. */
export const DEFAULT_BUDGET = 80_000_000;
const STEPS_BETWEEN_PAUSES = 40_000;

/** Part of a search. It pauses with a bare `yield` whenever its meter says so. */
export type Work<Result> = Generator<undefined, Result, void>;

/** Counts a search's steps. */
export class Meter {
  steps = 0;
  fraction = 0;
  #pausedAt = 0;

  /** Counts work done, and says whether it is time to pause. */
  spend(steps: number): boolean {
    this.steps += steps;
    if (this.steps - this.#pausedAt < STEPS_BETWEEN_PAUSES) return false;
    this.#pausedAt = this.steps;
    return true;
  }

  reach(fraction: number): void {
    this.fraction = Math.max(this.fraction, fraction);
  }
}

/** Makes a search of some work: reports its progress at each pause, and holds it to the budget. */
export function* metered<Move>(
  start: (meter: Meter) => Work<Solution<Move> | Unsolved>,
  { budget = DEFAULT_BUDGET }: SolveOptions = {},
): Search<Move> {
  if (!(budget >= 0)) throw new RangeError(`A budget is 0 or more steps, not ${budget}.`);
  const meter = new Meter();
  const work = start(meter);
  for (;;) {
    const next = work.next();
    if (meter.steps > budget) {
      const detail = `This deal is too hard: no game was proven best within ${budget} steps.`;
      return { code: "too-hard", detail };
    }
    if (next.done) return next.value;
    yield { steps: meter.steps, fraction: meter.fraction };
  }
}
