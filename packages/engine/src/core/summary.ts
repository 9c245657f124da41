/** A played game in forms that are the same for every game, so that one page can show them all. */
import { type Day, startOf } from "./days.ts";

/** A round with nothing that would spoil it. A pass has no words. */
export interface OutlineRound {
  readonly points: number;
  /** Points won with this round but by no word, on top of `points`. */
  readonly bonus?: number;
  /** The points that win it, in a game that is graded by hands won. */
  readonly target?: number;
  /** `multiplier` is all of a word's multipliers together: 1 if it has none. */
  readonly words: readonly { readonly length: number; readonly multiplier: number }[];
}

export type Outline = readonly OutlineRound[];

/** How many of an outline's rounds reached a target. */
export function wonIn(outline: Outline): number {
  return outline.filter(({ points, target }) => target && points >= target).length;
}

export interface PlayedWord {
  readonly word: string;
  /** What the word itself scored, without any bonus that its move won. */
  readonly points: number;
  /** The cards that spell it: letters, or such as `TH` in Cardwords. */
  readonly cards: readonly string[];
  /** Those of its cards that were extras, which only Cardwords has. */
  readonly extras: readonly string[];
}

/** What a move did, as data. Read this, and never the labels of the working. */
export type MoveDetail =
  | { readonly type: "words"; readonly words: readonly PlayedWord[] }
  | { readonly type: "swaps"; readonly swaps: readonly Record<"out" | "in", string>[] }
  | { readonly type: "joker"; readonly name: string }
  | { readonly type: "pass" };

export interface WorkingLine {
  readonly label: string;
  readonly points: number;
}

/** A move's name and points, over the lines that add up to them. */
export interface MoveWorking extends WorkingLine {
  readonly lines: readonly WorkingLine[];
}

/** A word as other players see it if it is on the masked list: "Q•••". */
export function maskWord(word: string): string {
  return word.charAt(0).padEnd(word.length, "•");
}

/** The detail of a move whose words are spelt with letter cards. */
export function spelt(scores: readonly Pick<PlayedWord, "word" | "points">[]): MoveDetail {
  const words = scores.map(({ word, points }) => ({ word, points, cards: [...word], extras: [] }));
  return { type: "words", words };
}

/** "25 Dec 2026", whatever the locale and time zone: a shared day has one name everywhere. */
export function writtenDay(day: Day): string {
  return new Date(startOf(day)).toUTCString().slice(5, 16).replace(/^0/, "");
}

/** Points with commas between thousands and a true minus sign. */
export function writtenPoints(points: number): string {
  return String(points)
    .replace(/\B(?=(\d{3})+$)/g, ",")
    .replace("-", "−");
}
