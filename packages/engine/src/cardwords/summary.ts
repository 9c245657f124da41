import type { WordJudge } from "../core/game.ts";
import {
  type MoveDetail,
  type MoveWorking,
  maskWord,
  type Outline,
  type WorkingLine,
} from "../core/summary.ts";
import { writtenCard } from "./cards.ts";
import { MULTIPLIERS, productOf } from "./score.ts";
import type { State, WordStep } from "./state.ts";

type Steps = State["steps"];

export function outline(steps: Steps): Outline {
  return steps.map((step) => ({
    points: step.points - step.bonus,
    words:
      step.type === "word"
        ? [{ length: step.word.length, multiplier: productOf(step.multipliers) }]
        : [],
    ...(step.bonus > 0 && { bonus: step.bonus }),
  }));
}

export function words(steps: Steps): string[][] {
  return steps.map((step) => (step.type === "word" ? [step.word] : []));
}

export function details(steps: Steps): MoveDetail[] {
  return steps.map((step) => {
    if (step.type === "pass") return { type: "pass" };
    const { word, points, bonus, cards, extras } = step;
    return { type: "words", words: [{ word, points: points - bonus, cards, extras }] };
  });
}

/** Cards in order would spell the word, so a masked word's are sorted. */
export function mask(steps: Steps, masked: WordJudge): Steps {
  return steps.map((step) => {
    if (step.type === "pass" || !masked.has(step.word)) return step;
    return { ...step, word: maskWord(step.word), cards: [...step.cards].sort() };
  });
}

/** "LAMPPOST: 40 × 2 colour × 3 length, with extra 2♣". */
function wordLine({ word, base, multipliers, extras }: WordStep): WorkingLine {
  const factors = multipliers.map((name) => ` × ${MULTIPLIERS[name]} ${name}`).join("");
  const spent = `, with extra${extras.length > 1 ? "s" : ""} ${extras.map(writtenCard).join(" ")}`;
  const label = word + (factors && `: ${base}${factors}`) + (extras.length > 0 ? spent : "");
  return { label, points: base * productOf(multipliers) };
}

export function working(steps: Steps): MoveWorking[] {
  return steps.map((step, index) => ({
    label: `Set ${index + 1}`,
    points: step.points,
    lines: [
      step.type === "word" ? wordLine(step) : { label: "Passed", points: 0 },
      ...(step.bonus > 0 ? [{ label: "No extras used", points: step.bonus }] : []),
    ],
  }));
}
