/** Choosing a daily deal. Like the solvers that it uses, it is kept out of the main entry. */
import * as cardwords from "./cardwords/preference.ts";
import * as decks from "./decks/preference.ts";
import type { WordList } from "./game.ts";
import { type AnyDeal, GAMES, type GameId } from "./games.ts";
import type { Random } from "./random.ts";
import { SOLVERS } from "./solvers.ts";
import { isUnsolved, type Progress } from "./solving.ts";

/** After this many draws, the nearest miss will do. */
export const MOST_DRAWS = 24;
/** About a second. A deal that needs more is passed over. */
const STEPS_A_DRAW = 10_000_000;

interface Preference {
  /** How far a deal is from what its game prefers for a daily one: 0 if it is preferred. */
  shortfall(deal: AnyDeal, everydayScore: number, everyday: WordList): number;
}

const PREFERENCES: Record<GameId, Preference> = { decks, cardwords };

export interface Candidate {
  readonly deal: AnyDeal;
  readonly shortfall: number;
}

/** Draws a deal and weighs it, pausing as a search does. Null if it is too hard to weigh. */
export function* drawCandidate(
  game: GameId,
  random: Random,
  everyday: WordList,
): Generator<Progress, Candidate | null, void> {
  const deal = GAMES[game].deal(random, everyday);
  const best = yield* SOLVERS[game](GAMES[game].start(deal), everyday, { budget: STEPS_A_DRAW });
  if (isUnsolved(best)) return null;
  return { deal, shortfall: PREFERENCES[game].shortfall(deal, best.score, everyday) };
}
