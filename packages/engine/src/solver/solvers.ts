/** Apart from `games.ts`, so that a program that only plays does not carry the solvers. */
import { solve as cardwords } from "../cardwords/solver.ts";
import type { Solver } from "../core/search.ts";
import { solve as decks } from "../decks/solver/index.ts";
import type { AnyMove, AnyState, GameId } from "../games/index.ts";

export * from "../core/search.ts";

export const SOLVERS: Record<GameId, Solver<AnyState, AnyMove>> = { decks, cardwords };
