/** The solvers of the games that have Gold. They are no part of `GAMES`, so that a program that only plays is smaller. */
import { solve as cardwords } from "../cardwords/solver.ts";
import type { WordList } from "../core/game.ts";
import type { Search, SolveOptions, Solver } from "../core/search.ts";
import { solve as decks } from "../decks/solver/solve.ts";
import { type AnyMove, type AnyState, type GameId, RULES } from "../games/index.ts";

export * from "../core/search.ts";

export const SOLVERS: Partial<Record<GameId, Solver<AnyState, AnyMove>>> = { decks, cardwords };

/** The best way to finish a game, or `unsupported` for one that has no solver. */
export function* solve(
  game: GameId,
  from: AnyState,
  words: WordList,
  options?: SolveOptions,
): Search<AnyMove> {
  const solver = SOLVERS[game];
  if (solver) return yield* solver(from, words, options);
  return { code: "unsupported", detail: `${RULES[game].title} has no solver.` };
}
