import type { Refusal, Rules, WordJudge } from "../core/game.ts";
import { NO_EXTRAS_BONUS, scoreCards } from "./score.ts";
import { type Deal, EXTRAS, type Move, SETS, type State } from "./state.ts";
import { refuseWord } from "./word.ts";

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

export const rules: Rules<Deal, Move, State> = { title: "Cardwords", length: SETS, start, play };
