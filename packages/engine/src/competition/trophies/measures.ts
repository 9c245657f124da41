import type { Position, Step } from "../../core/game.ts";
import { MULTIPLIERS, RARE_LETTERS, type WordScore } from "../../decks/score.ts";
import type { RoundStep } from "../../decks/state.ts";

export type Measure =
  | "days"
  | "streak"
  | "score"
  | "ofPerfect"
  | "wordLength"
  | "palindrome"
  | "rareLetters"
  | "multiplier"
  | "wordPoints"
  | "cardsUsed"
  | "roundPoints"
  | "boosted"
  | "rise";

/** How far some play went in each way that a trophy rewards. More is always better. */
export type Measures = Partial<Record<Measure, number>>;

function isRound(step: Step): step is RoundStep {
  return "type" in step && step.type === "round";
}

function most<T>(items: readonly T[], measure: (item: T) => number): number {
  return Math.max(0, ...items.map(measure));
}

function multiplierOf({ multipliers }: WordScore): number {
  return multipliers.reduce((product, name) => product * MULTIPLIERS[name], 1);
}

/** What a finished Daily Challenge shows by itself. */
export function measureGame({ score, steps }: Position): Measures {
  const rounds = steps.filter(isRound);
  const words = rounds.flatMap((round) => round.words);
  const rises = rounds.slice(1).map((round, index) => round.points - (rounds[index]?.points ?? 0));
  return {
    score,
    wordLength: most(words, ({ word }) => word.length),
    palindrome: most(words, (w) => (w.multipliers.includes("palindrome") ? w.word.length : 0)),
    rareLetters: most(words, (w) => [...RARE_LETTERS].filter((l) => w.word.includes(l)).length),
    multiplier: most(words, multiplierOf),
    wordPoints: most(words, (word) => word.points),
    cardsUsed: most(rounds, (round) => round.words.map(({ word }) => word).join("").length),
    roundPoints: most(rounds, (round) => round.points),
    boosted: most(rounds, (round) => round.words.filter((w) => w.multipliers.length > 0).length),
    rise: Math.max(0, Math.min(...rises)),
  };
}

/** As a percentage, rounded down so that 90% is never claimed for less. */
export function measureAgainstPerfect(score: number, perfect: number): Measures {
  return { ofPerfect: Math.floor((100 * score) / perfect) };
}
