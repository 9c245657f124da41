import type { Refusal, WordJudge } from "../core/game.ts";
import { type Card, lettersOf, standsFor, writtenCard } from "./cards.ts";
import { LONGEST_WORD, SHORTEST_WORD } from "./score.ts";
import { type State, setOf, type WordMove } from "./state.ts";

export function refuseLength(word: string): Refusal | undefined {
  if (word.length < SHORTEST_WORD) {
    const detail = `${word || "An empty word"} is too short: use at least ${SHORTEST_WORD} letters.`;
    return { code: "too-short", detail };
  }
  if (word.length > LONGEST_WORD) {
    const detail = `${word} is too long: use at most ${LONGEST_WORD} letters.`;
    return { code: "too-long", detail };
  }
  return undefined;
}

function whyUnavailable(state: State, card: Card, earlier: readonly Card[]): string | undefined {
  if (earlier.includes(card)) return "is in the word twice";
  if (setOf(state).includes(card) || state.extras.includes(card)) return undefined;
  return state.deal.extras.includes(card) ? "is an extra already spent" : "is not in this set";
}

function refuseCards(state: State, { word, cards }: WordMove): Refusal | undefined {
  for (const [at, card] of cards.entries()) {
    const why = whyUnavailable(state, card, cards.slice(0, at));
    if (why) return { code: "cards-unavailable", detail: `The ${writtenCard(card)} ${why}.` };
  }
  if (cards.length !== word.length) {
    const detail = `${word} needs ${word.length} cards, not ${cards.length}.`;
    return { code: "letter-mismatch", detail };
  }
  for (const [at, card] of cards.entries()) {
    if (standsFor(card, word.charAt(at))) continue;
    const letters = [...lettersOf(card)].join(" or ");
    const detail = `The ${writtenCard(card)} stands for ${letters}, not ${word[at]}.`;
    return { code: "letter-mismatch", detail };
  }
  return undefined;
}

/** Why a word cannot be played from the set on the table, if it cannot. */
export function refuseWord(state: State, move: WordMove, words: WordJudge): Refusal | undefined {
  const refusal = refuseLength(move.word) ?? refuseCards(state, move);
  if (refusal || words.has(move.word)) return refusal;
  return { code: "not-a-word", detail: `${move.word} is not in the dictionary.` };
}
