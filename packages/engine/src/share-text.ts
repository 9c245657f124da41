import type { Day } from "./days.ts";
import { type Outline, type OutlineRound, writtenDay } from "./showing.ts";

interface Shared {
  /** The game's `title`. */
  title: string;
  day: Day;
  score: number;
  outline: Outline;
  /** Left out if the link could not be had. */
  url?: string;
}

/** A mark a letter. Not emoji, fifteen of which would wrap in a phone's chat bubble. */
function marks({ words, points }: OutlineRound): string {
  const marked = words.map(({ length, multiplier }) =>
    multiplier > 1 ? `${"■".repeat(length)}×${multiplier}` : "□".repeat(length),
  );
  return `${marked.join(" ") || "pass"} = ${points}`;
}

/** A result to paste into a chat, with no letter of the game in it. */
export function shareText({ title, day, score, outline, url }: Shared): string {
  const heading = [`Wordhand ${title}, ${writtenDay(day)}`, `${score} points`];
  return [...heading, ...outline.map(marks), ...(url ? [url] : [])].join("\n");
}
