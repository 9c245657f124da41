import type { Refusal, Rules, WordJudge } from "../core/game.ts";
import { winsCrown } from "./crown.ts";
import { playMarket } from "./market.ts";
import { playRound } from "./round.ts";
import { type Deal, MOVE_ORDER, type Move, type State } from "./state.ts";

function start(dealt: Deal): State {
  return { deal: dealt, deck: dealt.deck, score: 0, steps: [] };
}

function play(state: State, move: Move, words: WordJudge): State | Refusal {
  const due = MOVE_ORDER[state.steps.length];
  if (move.type !== due) {
    const detail = due ? `A ${due} comes next, not a ${move.type}.` : "The game is over.";
    return { code: "out-of-order", detail };
  }
  return move.type === "round" ? playRound(state, move, words) : playMarket(state, move);
}

export const rules: Rules<Deal, Move, State> = {
  title: "Daily Challenge",
  description:
    "Fifteen letter cards, three rounds of three words, and two markets to improve your hand.",
  hasGold: true,
  start,
  isOver: ({ steps }) => steps.length === MOVE_ORDER.length,
  play,
  winsCrown,
};
