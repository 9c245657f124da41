import type { Refusal, Rules, WordJudge } from "../core/game.ts";
import { refuseLength as refuseOutside, refuseUnknown } from "../core/word-refusals.ts";
import { type Card, lettersOf, standsFor, writtenCard } from "./cards.ts";
import {
  LONGEST_WORD,
  NO_EXTRAS_BONUS,
  SHORTEST_WORD,
  scoreCards,
  WINNING_SCORE,
} from "./score.ts";
import { type Deal, EXTRAS, type Move, SETS, type State, setOf, type WordMove } from "./state.ts";

export function refuseLength(word: string): Refusal | undefined {
  return refuseOutside(word, SHORTEST_WORD, LONGEST_WORD);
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
  return refuseLength(move.word) ?? refuseCards(state, move) ?? refuseUnknown(move.word, words);
}

function start(dealt: Deal): State {
  return { deal: dealt, extras: dealt.extras, score: 0, steps: [] };
}

function play(state: State, move: Move, words: WordJudge): State | Refusal {
  if (state.steps.length === SETS) return { code: "out-of-order", detail: "The game is over." };
  const refusal = move.type === "word" && refuseWord(state, move, words);
  if (refusal) return refusal;

  const cards = move.type === "word" ? move.cards : [];
  const spent = state.extras.filter((card) => cards.includes(card));
  const extras = state.extras.filter((card) => !cards.includes(card));
  const bonus = state.steps.length === SETS - 1 && extras.length === EXTRAS ? NO_EXTRAS_BONUS : 0;
  const score = scoreCards(cards);
  const points = score.points + bonus;
  const step: State["steps"][number] =
    move.type === "word"
      ? { type: "word", word: move.word, cards, extras: spent, ...score, bonus, points }
      : { type: "pass", bonus, points };
  return { ...state, extras, score: state.score + points, steps: [...state.steps, step] };
}

export const rules: Rules<Deal, Move, State> = {
  title: "Cardwords",
  description: "A pack of playing cards with two letters on each, and six words to reach 200.",
  hasGold: true,
  winningScore: WINNING_SCORE,
  start,
  isOver: ({ steps }) => steps.length === SETS,
  play,
};
