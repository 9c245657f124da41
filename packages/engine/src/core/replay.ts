import { isRefusal, type Position, type Refusal, type Rules, type WordJudge } from "./game.ts";

/** A refusal, with the index of the move that earned it. */
export interface IllegalMove extends Refusal {
  readonly move: number;
}

/** The position after some or all of a game's moves, or the first illegal one. */
export function playMoves<Deal, Move, State extends Position>(
  game: Rules<Deal, Move, State>,
  deal: Deal,
  moves: readonly Move[],
  words: WordJudge,
): State | IllegalMove {
  let state = game.start(deal);
  for (const [index, move] of moves.entries()) {
    if (game.isOver(state)) {
      return { code: "out-of-order", detail: `The game ends after ${index} moves.`, move: index };
    }
    const next = game.play(state, move, words);
    if (isRefusal(next)) return { ...next, move: index };
    state = next;
  }
  return state;
}

/** The final position of a whole game, or why the log is not one. */
export function replay<Deal, Move, State extends Position>(
  game: Rules<Deal, Move, State>,
  deal: Deal,
  moves: readonly Move[],
  words: WordJudge,
): State | IllegalMove {
  const outcome = playMoves(game, deal, moves, words);
  if (isRefusal(outcome) || game.isOver(outcome)) return outcome;
  const detail = `The game stops before its end: move ${moves.length + 1} is missing.`;
  return { code: "incomplete", detail, move: moves.length };
}

/** The position after moves whose words were judged before. Throws if they break another rule. */
export function positionAfter<Deal, Move, State extends Position>(
  game: Rules<Deal, Move, State>,
  deal: Deal,
  moves: readonly Move[],
): State {
  const outcome = playMoves(game, deal, moves, { has: () => true });
  if (isRefusal(outcome)) throw new Error(`Move ${outcome.move} is illegal: ${outcome.detail}`);
  return outcome;
}
