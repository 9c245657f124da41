import type { LiveGame, LiveRules } from "../core/game.ts";
import { PACK, rankFor } from "./cards.ts";
import { deal } from "./deal.ts";
import { rules } from "./rules.ts";
import { scoreCards } from "./score.ts";
import { type Deal, type Move, SET_SIZE, SETS, type State } from "./state.ts";
import { details, mask, outline, words, working } from "./summary.ts";

const PASS = "-";

/** A log is stored as `BEAN HDSC/-/…`. A letter gives the rank of its card, so only suits are kept. */
function pack(moves: readonly Move[]): string {
  const text = (move: Move): string =>
    move.type === "pass" ? PASS : `${move.word} ${move.cards.map((card) => card[1]).join("")}`;
  return moves.map(text).join("/");
}

function unpack(packed: string): Move[] {
  return packed.split("/").map((text): Move => {
    if (text === PASS) return { type: "pass" };
    const [word = "", suits = ""] = text.split(" ");
    return {
      type: "word",
      word,
      cards: [...word].map((letter, at) => rankFor(letter) + suits[at]),
    };
  });
}

function withStandIns({ extras, sets }: Deal): Deal {
  const seen = [extras, ...sets].flat();
  const rest = PACK.filter((card) => !seen.includes(card));
  return {
    extras,
    sets: Array.from({ length: SETS }, (_, set) => sets[set] ?? rest.splice(0, SET_SIZE)),
  };
}

const live: LiveRules<Deal, Move> = {
  moves: SETS,
  moveName: (index) => `Set ${index + 1}`,
  moveMs: (_, roundMs) => roundMs / 2,
  openedBy: ({ extras, sets }, index) => ({ extras, sets: sets.slice(0, index + 1) }),
  withStandIns,
  timed: (move) => move,
  atDeadline: (_, draft) => draft ?? { type: "pass" },
};

export const game: LiveGame<Deal, Move, State> = {
  ...rules,
  roundName: "Set",
  live,
  deal,
  pack,
  unpack,
  scoredWords: (moves) =>
    moves.flatMap((move) =>
      move.type === "word" ? { word: move.word, points: scoreCards(move.cards).points } : [],
    ),
  outline,
  words,
  details,
  mask,
  working,
};
