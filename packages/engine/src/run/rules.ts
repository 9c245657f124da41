import type { Refusal, Rules, WordJudge } from "../core/game.ts";
import { refuseLength, refuseLetters, refuseUnknown } from "../core/word-refusals.ts";
import { HOUSE_RULES, isAllowed } from "./house-rules.ts";
import { jokerName } from "./jokers.ts";
import { scoreHand, totalOf } from "./score.ts";
import {
  type Deal,
  HANDS,
  type Hand,
  type HandMove,
  handOf,
  type JokerMove,
  jokersIn,
  LONGEST_WORD,
  MOST_WORDS,
  type Move,
  SHORTEST_WORD,
  type State,
} from "./state.ts";

function refuseByRule(word: string, { rule }: Hand): Refusal | undefined {
  if (!rule || isAllowed(word, rule)) return undefined;
  return {
    code: "house-rule",
    detail: `${word} breaks the house rule: ${HOUSE_RULES[rule].text}.`,
  };
}

/** Why a word cannot follow those already played in a hand, if it cannot. */
export function refuseWord(
  hand: Hand,
  played: readonly string[],
  word: string,
  words: WordJudge,
): Refusal | undefined {
  return (
    refuseLength(word, SHORTEST_WORD, LONGEST_WORD) ??
    refuseLetters(word, hand.cards, played) ??
    refuseByRule(word, hand) ??
    refuseUnknown(word, words)
  );
}

function takeJoker(state: State, hand: Hand, { joker }: JokerMove): State | Refusal {
  if (!hand.jokers.includes(joker)) {
    const offer = hand.jokers.map(jokerName).join(", ");
    const detail = `${jokerName(joker)} is not on offer. Take one of ${offer}.`;
    return { code: "joker-unavailable", detail };
  }
  return { ...state, steps: [...state.steps, { type: "joker", joker, points: 0 }] };
}

function bank(state: State, hand: Hand, move: HandMove, words: WordJudge): State | Refusal {
  if (move.words.length > MOST_WORDS) {
    const detail = `A hand is at most ${MOST_WORDS} words, not ${move.words.length}.`;
    return { code: "word-count", detail };
  }
  for (const [at, word] of move.words.entries()) {
    const refusal = refuseWord(hand, move.words.slice(0, at), word, words);
    if (refusal) return refusal;
  }
  const scores = scoreHand(move.words, jokersIn(state.steps));
  const points = totalOf(scores);
  const { target } = hand;
  return {
    deal: state.deal,
    score: state.score + points,
    won: state.won + (points >= target ? 1 : 0),
    steps: [...state.steps, { type: "hand", words: scores, target, points }],
  };
}

function play(state: State, move: Move, words: WordJudge): State | Refusal {
  const hand = handOf(state);
  if (!hand) return { code: "out-of-order", detail: "The run is over." };
  const due = state.steps.length % 2 === 0 ? "joker" : "hand";
  if (move.type !== due) {
    return { code: "out-of-order", detail: `A ${due} comes next, not a ${move.type}.` };
  }
  return move.type === "joker" ? takeJoker(state, hand, move) : bank(state, hand, move, words);
}

export const rules: Rules<Deal, Move, State> = {
  title: "Joker Run",
  description:
    "Six hands with rising targets, and a joker before each to change what words are worth.",
  hasGold: false,
  hands: HANDS,
  start: (deal) => ({ deal, score: 0, won: 0, steps: [] }),
  isOver: (state) => handOf(state) === undefined,
  play,
};
