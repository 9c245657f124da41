import type { WordList } from "../core/game.ts";
import { type Random, shuffled } from "../core/random.ts";
import { PACK } from "./cards.ts";
import { playsFrom } from "./plays.ts";
import { NO_EXTRAS_BONUS, scoreCards, WINNING_SCORE } from "./score.ts";
import { type Deal, EXTRAS, SET_SIZE, SETS } from "./state.ts";

/** Extras can only add to the best game, so a deal that wins without them can be won. */
function isFair({ sets }: Deal, everyday: WordList): boolean {
  let total = NO_EXTRAS_BONUS;
  for (const set of sets) {
    const scores = playsFrom(set, everyday).map(({ cards }) => scoreCards(cards).points);
    if (scores.length === 0) return false;
    total += Math.max(...scores);
  }
  return total >= WINNING_SCORE;
}

/** Shuffles until every set has an everyday word, and those words can win. */
export function deal(random: Random, everyday: WordList): Deal {
  for (;;) {
    const pack = shuffled(PACK, random);
    const dealt = {
      extras: pack.splice(0, EXTRAS),
      sets: Array.from({ length: SETS }, () => pack.splice(0, SET_SIZE)),
    };
    if (isFair(dealt, everyday)) return dealt;
  }
}
