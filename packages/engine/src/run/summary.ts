import type { WordJudge } from "../core/game.ts";
import {
  type MoveDetail,
  type MoveWorking,
  maskWord,
  type Outline,
  spelt,
  type WorkingLine,
  writtenPoints,
} from "../core/summary.ts";
import { JOKERS, type JokerKind, jokerName } from "./jokers.ts";
import { factorsOf, type WordScore } from "./score.ts";
import { handsIn, type State } from "./state.ts";

type Steps = State["steps"];

/** It leaves out the jokers taken, which are as much a part of the answer as the words. */
export function outline(steps: Steps): Outline {
  return handsIn(steps).map(({ points, target, words: scores }) => ({
    points,
    target,
    words: scores.map((score) => ({
      length: score.word.length,
      multiplier: factorsOf(score).boost,
    })),
  }));
}

export function words(steps: Steps): string[][] {
  return handsIn(steps).map((hand) => hand.words.map(({ word }) => word));
}

export function details(steps: Steps): MoveDetail[] {
  return steps.map((step) =>
    step.type === "joker" ? { type: "joker", name: jokerName(step.joker) } : spelt(step.words),
  );
}

export function mask(steps: Steps, masked: WordJudge): Steps {
  const hide = (score: WordScore): WordScore =>
    masked.has(score.word) ? { ...score, word: maskWord(score.word) } : score;
  return steps.map((step) =>
    step.type === "hand" ? { ...step, words: step.words.map(hide) } : step,
  );
}

/** "BOASTED: (10 + 12 Choir + 7 Anvil) × (7 + 10 Tower) × 3 Watch". */
function wordLine({ word, cards, effects, points }: WordScore): WorkingLine {
  const terms = (kind: JokerKind): string[] =>
    effects
      .filter(({ joker }) => JOKERS[joker].kind === kind)
      .map(({ joker, amount }) => `${amount} ${jokerName(joker)}`);
  const sum = (base: number, added: string[]): string =>
    added.length > 0 ? `(${[base, ...added].join(" + ")})` : String(base);
  const factors = [
    sum(cards, terms("points")),
    sum(word.length, terms("multiplier")),
    ...terms("boost"),
  ];
  return { label: `${word}: ${factors.join(" × ")}`, points };
}

export function working(steps: Steps): MoveWorking[] {
  return steps.map((step, index) => {
    const { points } = step;
    if (step.type === "joker") return { label: `Took ${jokerName(step.joker)}`, points, lines: [] };
    const outcome = `${points >= step.target ? "reached" : "missed"} ${writtenPoints(step.target)}`;
    return {
      label: `Hand ${(index + 1) / 2}: ${outcome}`,
      points,
      lines: step.words.map(wordLine),
    };
  });
}
