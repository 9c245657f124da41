/** Each game's solver. It is no part of `GAMES`, so that a program that only plays is smaller. */
import { solve as cardwords } from "../cardwords/solver.ts";
import type { Solver } from "../core/search.ts";
import { solve as decks } from "../decks/solver/solve.ts";
import type { AnyMove, AnyState, GameId } from "../games/index.ts";

export * from "../core/search.ts";

export const SOLVERS: Record<GameId, Solver<AnyState, AnyMove>> = { decks, cardwords };
