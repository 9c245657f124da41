/** Choosing a daily deal: draw, weigh, and keep the deal nearest to what its game prefers. */
import { WINNING_SCORE } from "../cardwords/score.ts";
import type { WordList } from "../core/game.ts";
import { GRADE_PERCENTS } from "../core/grades.ts";
import type { Random } from "../core/random.ts";
import { DEFAULT_BUDGET, isUnsolved, type Progress, type Solution } from "../core/search.ts";
import { scoreWord } from "../decks/score.ts";
import { bestWithoutSwaps } from "../decks/solver/solve.ts";
import type { Deal as DecksDeal, Move as DecksMove } from "../decks/state.ts";
import { type AnyDeal, GAMES, type GameId } from "../games/index.ts";
import { WAYS, winningWays } from "../run/deal.ts";
import type { Deal as RunDeal } from "../run/state.ts";
import { solve } from "./solvers.ts";

/** About one draw in 35 has all that is preferred. After this many, the nearest miss will do. */
export const MOST_DRAWS = 150;
/**
 * A deal that takes more steps to solve is passed over. That keeps a draw short, and leaves room
 * in the full budget for a review, whose searches can be longer than the deal's own.
 */
const STEPS_PER_SEARCH = DEFAULT_BUDGET / 8;

/** Daily Challenges are comparable from day to day if their everyday scores are in this range. */
const DECKS_EVERYDAY = { least: 450, most: 600 };
/** Markets matter if they add this much to the best game without swaps. */
const MARKET_GAIN_PERCENT = 10;
/** A varied game has at most this many three-letter palindromes, the cheapest way to a multiplier. */
const MOST_SHORT_PALINDROMES = 2;
/** Among near misses, a game that is not varied counts as this many points out of range. */
const UNVARIED_SHORTFALL = 25;
/** And so does each top word that people seldom meet. */
const SELDOM_SHORTFALL = 25;
/** From this everyday score up, every Cardwords medal asks for more than a bare win. */
const CARDWORDS_LEAST_EVERYDAY = Math.floor((100 * WINNING_SCORE) / GRADE_PERCENTS.Bronze) + 1;

export type ChoosingLists = Record<"words" | "everyday" | "crown" | "seldom", WordList>;

/** How far a game is from having a familiar top word of its own in each round, and few palindromes. */
function wordsShortfall(moves: readonly DecksMove[], seldom: WordList): number {
  const rounds = moves.flatMap((move) =>
    move.type === "round" ? [move.words.map(scoreWord)] : [],
  );
  const tops = rounds.flatMap((round) => {
    const most = Math.max(...round.map(({ points }) => points));
    return round.filter(({ points }) => points === most).map(({ word }) => word);
  });
  const palindromes = rounds
    .flat()
    .filter(({ word, multipliers }) => word.length === 3 && multipliers.includes("palindrome"));
  const isVaried =
    new Set(tops).size === tops.length && palindromes.length <= MOST_SHORT_PALINDROMES;
  const seldomMet = tops.filter((word) => seldom.has(word));
  return (isVaried ? 0 : UNVARIED_SHORTFALL) + seldomMet.length * SELDOM_SHORTFALL;
}

interface Preference {
  /**
   * How far a deal is from what its game wants of a daily deal: 0 if it has it all. `everydayGame`
   * is the best in everyday words, for a game that has Gold.
   */
  shortfall(
    deal: AnyDeal,
    everydayGame: Solution<unknown> | undefined,
    lists: ChoosingLists,
  ): number;
}

export const PREFERENCES: Record<GameId, Preference> = {
  decks: {
    shortfall({ deck }: DecksDeal, { score, moves }: Solution<DecksMove>, { everyday, seldom }) {
      const worthSwapping = (bestWithoutSwaps(deck, everyday) * (100 + MARKET_GAIN_PERCENT)) / 100;
      const least = Math.max(DECKS_EVERYDAY.least, worthSwapping);
      const outOfRange = Math.max(0, least - score) + Math.max(0, score - DECKS_EVERYDAY.most);
      return outOfRange + wordsShortfall(moves, seldom);
    },
  },
  run: {
    shortfall: (deal: RunDeal, _, { everyday }) =>
      Math.max(0, Math.ceil(WAYS / 2) - winningWays(deal, everyday)),
  },
  cardwords: {
    shortfall: (_, { score }: Solution<unknown>) => Math.max(0, CARDWORDS_LEAST_EVERYDAY - score),
  },
};

export interface CandidateDeal {
  readonly deal: AnyDeal;
  readonly shortfall: number;
}

/**
 * Draws a deal, pausing as a search does, and gives the better of it and the best so far. In a
 * game that has Gold, only a deal that was solved with both lists is given, so it has both scores.
 */
export function* drawBetterDeal(
  game: GameId,
  best: CandidateDeal | null,
  random: Random,
  lists: ChoosingLists,
): Generator<Progress, CandidateDeal | null, void> {
  const { words, everyday, crown } = lists;
  const deal = GAMES[game].deal(random, everyday, crown);
  const start = GAMES[game].start(deal);
  const { hasGold } = GAMES[game];
  const options = { budget: STEPS_PER_SEARCH };
  const plain = hasGold ? yield* solve(game, start, everyday, options) : undefined;
  if (plain && isUnsolved(plain)) return best;
  const shortfall = PREFERENCES[game].shortfall(deal, plain, lists);
  if (best && best.shortfall <= shortfall) return best;
  if (hasGold && isUnsolved(yield* solve(game, start, words, options))) return best;
  return { deal, shortfall };
}
