import type { Game } from "../core/game.ts";
import { deal } from "./deal.ts";
import type { JokerId } from "./jokers.ts";
import { rules } from "./rules.ts";
import { scoreHand } from "./score.ts";
import { type Deal, jokersIn, type Move, type State } from "./state.ts";
import { details, mask, outline, words, working } from "./summary.ts";

/** A log is stored as `knot/DAWNS HUTCH/watch/THATCHER/…`. */
function pack(moves: readonly Move[]): string {
  return moves.map((move) => (move.type === "joker" ? move.joker : move.words.join(" "))).join("/");
}

function unpack(packed: string): Move[] {
  return packed
    .split("/")
    .map(
      (text, index): Move =>
        index % 2 === 0
          ? { type: "joker", joker: text as JokerId }
          : { type: "hand", words: text ? text.split(" ") : [] },
    );
}

export const game: Game<Deal, Move, State> = {
  ...rules,
  roundName: "Hand",
  deal,
  pack,
  unpack,
  scoredWords: (moves) =>
    moves
      .flatMap((move, at) =>
        move.type === "hand" ? scoreHand(move.words, jokersIn(moves.slice(0, at))) : [],
      )
      .map(({ word, points }) => ({ word, points })),
  outline,
  words,
  details,
  mask,
  working,
};
