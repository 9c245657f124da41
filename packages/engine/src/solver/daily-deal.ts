/** Choosing a daily deal. Like the solvers that it uses, it is kept out of the main entry. */
import * as cardwords from "../cardwords/preference.ts";
import type { WordList } from "../core/game.ts";
import type { Random } from "../core/random.ts";
import { DEFAULT_BUDGET, isUnsolved, type Progress } from "../core/search.ts";
import * as decks from "../decks/preference.ts";
import { type AnyDeal, GAMES, type GameId } from "../games/index.ts";
import { SOLVERS } from "./solvers.ts";

/** After this many draws, the nearest miss will do. */
export const MOST_DRAWS = 24;
/**
 * A deal that needs more for either list is passed over. That keeps a draw short, and leaves room
 * in the full budget for a review, whose searches can be longer than the deal's own.
 */
const STEPS_A_SEARCH = DEFAULT_BUDGET / 8;

interface Preference {
  /** How far a deal is from what its game prefers for a daily one: 0 if it is preferred. */
  shortfall(deal: AnyDeal, everydayScore: number, everyday: WordList): number;
}

const PREFERENCES: Record<GameId, Preference> = { decks, cardwords };

export interface CandidateDeal {
  readonly deal: AnyDeal;
  readonly shortfall: number;
}

/**
 * Draws a deal, pausing as a search does, and gives the better of it and the best so far. Only a
 * deal that was solved with both lists is ever given, so it is sure to have both of its scores.
 */
export function* drawBetterDeal(
  game: GameId,
  best: CandidateDeal | null,
  random: Random,
  { everyday, words }: Record<"everyday" | "words", WordList>,
): Generator<Progress, CandidateDeal | null, void> {
  const deal = GAMES[game].deal(random, everyday);
  const start = GAMES[game].start(deal);
  const plain = yield* SOLVERS[game](start, everyday, { budget: STEPS_A_SEARCH });
  if (isUnsolved(plain)) return best;
  const shortfall = PREFERENCES[game].shortfall(deal, plain.score, everyday);
  if (best && best.shortfall <= shortfall) return best;
  const perfect = yield* SOLVERS[game](start, words, { budget: STEPS_A_SEARCH });
  return isUnsolved(perfect) ? best : { deal, shortfall };
}
