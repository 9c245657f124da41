/** A finished game with hindsight: what each move cost, and what would have been better. */
import type { WordJudge, WordList } from "../core/game.ts";
import { positionAfter } from "../core/replay.ts";
import { isUnsolved, type Unsolved } from "../core/search.ts";
import { type AnyState, GAMES, type Played } from "../games/index.ts";
import { SOLVERS } from "./solvers.ts";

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
  const search = SOLVERS[game](positionAfter(GAMES[game], deal, moves), lists.words);
  let next = search.next();
  for (; !next.done; next = search.next()) yield next.value.fraction;
  if (isUnsolved(next.value)) return next.value;
  const { score, steps } = positionAfter(GAMES[game], deal, [...moves, ...next.value.moves]);
  return { score, steps: GAMES[game].mask(steps, lists.masked) };
}

/**
 * The best line from before each move, and last the game as it was played. A move cost the drop
 * from its line's score to the next one's, so the costs add up to the gap to the first line.
 * A line is `null` where the list's words cannot finish the game, as everyday ones may not.
 */
export function* review(played: Played, lists: ReviewLists): ReviewSearch<(BestLine | null)[]> {
  const lines: (BestLine | null)[] = [];
  for (let made = 0; made <= played.moves.length; made++) {
    const work = bestLine({ ...played, moves: played.moves.slice(0, made) }, lists);
    let next = work.next();
    // Each search is roughly half the size of the one before.
    for (; !next.done; next = work.next()) yield 1 - (1 - next.value / 2) / 2 ** made;
    if (isUnsolved(next.value) && next.value.code === "too-hard") return next.value;
    lines.push(isUnsolved(next.value) ? null : next.value);
  }
  return lines;
}
