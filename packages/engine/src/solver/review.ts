/** A finished game with hindsight: what was left to find in each move, and how. */
import type { WordJudge, WordList } from "../core/game.ts";
import { positionAfter } from "../core/replay.ts";
import { isUnsolved, type Unsolved } from "../core/search.ts";
import { type AnyState, GAMES, type Played } from "../games/index.ts";
import { solve } from "./solvers.ts";

/** The best game that begins with some moves. Its steps are for showing, so they are masked. */
export interface BestLine {
  score: number;
  steps: AnyState["steps"];
}

export interface ReviewLists {
  /** The words that the rest of the game may use. */
  words: WordList;
  masked: WordJudge;
}

/** Yields the share of the work done, from 0 to 1. To cancel it, stop iterating. */
export type ReviewSearch<Result> = Generator<number, Result | Unsolved, void>;

export function* bestLine(
  { game, deal, moves }: Played,
  lists: ReviewLists,
): ReviewSearch<BestLine> {
  const search = solve(game, positionAfter(GAMES[game], deal, moves), lists.words);
  let next = search.next();
  for (; !next.done; next = search.next()) yield next.value.fraction;
  if (isUnsolved(next.value)) return next.value;
  const { score, steps } = positionAfter(GAMES[game], deal, [...moves, ...next.value.moves]);
  return { score, steps: GAMES[game].mask(steps, lists.masked) };
}

export interface MoveReview {
  /**
   * How much higher the best finish was before the move than after it. It is negative if a word
   * from outside the list did better than any in it.
   */
  left: number;
  /** The line that would have found those points, if any were left. */
  better: BestLine | null;
}

export interface Review {
  /** Null if the list's words cannot finish the game, as everyday ones may not. */
  best: BestLine | null;
  /** What was `left` in them adds up to the gap between the game and `best`. */
  moves: MoveReview[];
}

export function* review(played: Played, lists: ReviewLists): ReviewSearch<Review> {
  const lines: (BestLine | null)[] = [];
  for (let made = 0; made <= played.moves.length; made++) {
    const work = bestLine({ ...played, moves: played.moves.slice(0, made) }, lists);
    let next = work.next();
    // Each search is roughly half the size of the one before.
    for (; !next.done; next = work.next()) yield 1 - (1 - next.value / 2) / 2 ** made;
    if (isUnsolved(next.value) && next.value.code === "too-hard") return next.value;
    lines.push(isUnsolved(next.value) ? null : next.value);
  }
  // Where the list has no finish, nothing in it beats the move that was played.
  const finishFrom = (made: number): number => lines.slice(made).find(Boolean)?.score ?? 0;
  const moves = played.moves.map((_, made) => {
    const left = finishFrom(made) - finishFrom(made + 1);
    return { left, better: (left > 0 && lines[made]) || null };
  });
  return { best: lines[0] ?? null, moves };
}

/** A review's figures alone, which give away no word and so may be shown while the day is open. */
export function* pointsLeft(played: Played, lists: ReviewLists): ReviewSearch<number[]> {
  const found = yield* review(played, lists);
  return isUnsolved(found) ? found : found.moves.map(({ left }) => left);
}
