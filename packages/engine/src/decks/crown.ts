/** The Crown word: a long, well-known word that every deck hides. It adds no points. */
import type { WordList } from "../core/game.ts";
import { canFinish } from "./round.ts";
import { scoreWord } from "./score.ts";
import type { Move } from "./state.ts";

/** Any word this long in the first round wins the crown, whether or not it is the Crown word. */
export const CROWN_LENGTH = 8;

/** Of the crown list's words that the deck spells with two everyday words left, the grandest. */
export function crownWordOf(
  deck: string,
  crownList: WordList,
  everyday: WordList,
): string | undefined {
  // The list is in alphabetical order, which a stable sort keeps among equals.
  return crownList
    .within(deck)
    .sort((a, b) => b.length - a.length || scoreWord(b).points - scoreWord(a).points)
    .find((word) => everyday.has(word) && canFinish(deck, [word], everyday));
}

/** The words of a game that win the crown. */
export function crowningWords([first]: readonly Move[]): string[] {
  return first?.type === "round" ? first.words.filter((word) => word.length >= CROWN_LENGTH) : [];
}

export function winsCrown(moves: readonly Move[]): boolean {
  return crowningWords(moves).length > 0;
}
