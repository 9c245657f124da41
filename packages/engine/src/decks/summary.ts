import type { WordJudge } from "../core/game.ts";
import {
  type MoveDetail,
  type MoveWorking,
  maskWord,
  type Outline,
  spelt,
  type WorkingLine,
} from "../core/summary.ts";
import { MULTIPLIERS, type WordScore } from "./score.ts";
import type { State } from "./state.ts";

type Steps = State["steps"];

export function outline(steps: Steps): Outline {
  return steps
    .filter((step) => step.type === "round")
    .map((round) => ({
      points: round.points,
      words: round.words.map(({ word, multipliers }) => ({
        length: word.length,
        multiplier: multipliers.reduce((product, name) => product * MULTIPLIERS[name], 1),
      })),
    }));
}

export function words(steps: Steps): string[][] {
  return steps
    .filter((step) => step.type === "round")
    .map((round) => round.words.map(({ word }) => word));
}

export function details(steps: Steps): MoveDetail[] {
  return steps.map((step) =>
    step.type === "market" ? { type: "swaps", swaps: step.swaps } : spelt(step.words),
  );
}

export function mask(steps: Steps, masked: WordJudge): Steps {
  const hide = (score: WordScore): WordScore =>
    masked.has(score.word) ? { ...score, word: maskWord(score.word) } : score;
  return steps.map((step) =>
    step.type === "round" ? { ...step, words: step.words.map(hide) } : step,
  );
}

/** "EXPLICIT: (16 + 20 length) × 2 vowels × 2 rare", or the word alone if it earned no extras. */
function wordLine({ word, cards, lengthBonus, multipliers, points }: WordScore): WorkingLine {
  if (points === cards) return { label: word, points };
  const sum = lengthBonus ? `${cards} + ${lengthBonus} length` : String(cards);
  const base = lengthBonus && multipliers.length > 0 ? `(${sum})` : sum;
  const factors = multipliers.map((name) => ` × ${MULTIPLIERS[name]} ${name}`);
  return { label: `${word}: ${base}${factors.join("")}`, points };
}

export function working(steps: Steps): MoveWorking[] {
  return steps.map((step, index) => {
    const { points } = step;
    const number = Math.floor(index / 2) + 1;
    if (step.type === "round") {
      return { label: `Round ${number}`, points, lines: step.words.map(wordLine) };
    }
    const lines = step.swaps.map((swap) => ({
      label: `Swapped ${swap.out} for ${swap.in}`,
      points: 0 - swap.price,
    }));
    return { label: `Market ${number}${lines.length > 0 ? "" : ": no swaps"}`, points, lines };
  });
}
