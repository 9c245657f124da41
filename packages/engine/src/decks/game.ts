import type { Game, Refusal, WordJudge } from "../game.ts";
import { deal } from "./deal.ts";
import { pack, unpack } from "./log.ts";
import { playMarket } from "./market.ts";
import { playRound } from "./round.ts";
import { mask, outline, words, working } from "./show.ts";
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

/** The Daily Challenge. */
export const game: Game<Deal, Move, State> = {
  title: "Daily Challenge",
  roundName: "Round",
  length: MOVE_ORDER.length,
  deal,
  start,
  play,
  pack,
  unpack,
  outline,
  words,
  mask,
  working,
};
