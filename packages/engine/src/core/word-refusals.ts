/** Why a word cannot be played, in the same sentences for every game. */
import type { Refusal, WordJudge } from "./game.ts";
import { listLetters, take } from "./letters.ts";

export function refuseLength(
  word: string,
  shortest: number,
  longest = Infinity,
): Refusal | undefined {
  if (word.length < shortest) {
    const detail = `${word || "An empty word"} is too short: use at least ${shortest} letters.`;
    return { code: "too-short", detail };
  }
  if (word.length <= longest) return undefined;
  return { code: "too-long", detail: `${word} is too long: use at most ${longest} letters.` };
}

/** For a word that must differ from those `played`, and come from the letter cards that they leave. */
export function refuseLetters(
  word: string,
  cards: string,
  played: readonly string[],
): Refusal | undefined {
  if (played.includes(word)) {
    return { code: "repeated-word", detail: `${word} is already on the table.` };
  }
  const { lacking } = take(cards, played.join("") + word);
  if (!lacking) return undefined;
  const detail = `No card is free for the ${listLetters(lacking)} of ${word}.`;
  return { code: "cards-unavailable", detail };
}

export function refuseUnknown(word: string, words: WordJudge): Refusal | undefined {
  if (words.has(word)) return undefined;
  return { code: "not-a-word", detail: `${word} is not in the dictionary.` };
}
