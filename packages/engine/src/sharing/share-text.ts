import type { Day } from "../core/days.ts";
import { nearness, type Targets } from "../core/grades.ts";
import { type Outline, type OutlineRound, writtenDay } from "../core/summary.ts";

interface Shared {
  /** The game's `title`. */
  title: string;
  day: Day;
  score: number;
  outline: Outline;
  targets?: Targets;
  /** The game's `outcome`, if it has one. */
  outcome?: string;
  /** Left out if the link could not be had. */
  url?: string;
}

/** One square for each letter. Fifteen emoji would wrap in a phone's chat bubble. */
function marks({ words, points, bonus }: OutlineRound): string {
  const marked = words.map(({ length, multiplier }) =>
    multiplier > 1 ? `${"■".repeat(length)}×${multiplier}` : "□".repeat(length),
  );
  return `${marked.join(" ") || "pass"} = ${points}${bonus ? ` + ${bonus}` : ""}`;
}

/** A result to paste into a chat, with no letter of the game in it. */
export function shareText(shared: Shared): string {
  const { title, day, score, outline, targets, outcome, url } = shared;
  const near = targets && nearness(score, targets);
  const heading = [
    `Wordhand ${title}, ${writtenDay(day)}`,
    [`${score} points`, outcome, near].filter(Boolean).join(" · "),
  ];
  return [...heading, ...outline.map(marks), ...(url ? [url] : [])].join("\n");
}
