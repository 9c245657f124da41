import { drawUntil } from "../core/drawing.ts";
import type { WordList } from "../core/game.ts";
import type { Random } from "../core/random.ts";
import { crownWordOf } from "./crown.ts";
import { waysToFinish } from "./round.ts";
import { countOf, RARE_LETTERS, VOWELS } from "./score.ts";
import { DECK_SIZE, type Deal, MARKET_SIZE } from "./state.ts";

const FEWEST_ROUNDS = 200;

function isBalancedDeck(deck: string): boolean {
  return (
    [5, 6].includes(countOf(VOWELS, deck)) &&
    countOf(RARE_LETTERS, deck) <= 1 &&
    [...deck].every((letter) => countOf(letter, deck) <= 3) &&
    (!deck.includes("Q") || deck.includes("U"))
  );
}

function isRichDeck(deck: string, everyday: WordList): boolean {
  let rounds = 0;
  for (const _ of waysToFinish(deck, [], everyday)) if (++rounds === FEWEST_ROUNDS) return true;
  return false;
}

function isBalancedMarket(market: string): boolean {
  return [4, 5].includes(countOf(VOWELS, market)) && [1, 2].includes(countOf(RARE_LETTERS, market));
}

/** Draws by letter frequency, redrawing the deck and each market until it meets its rules. */
export function deal(random: Random, everyday: WordList, crownList: WordList): Deal {
  // The Crown word also gives the deck its one round with a long word.
  const isFairDeck = (deck: string): boolean =>
    isBalancedDeck(deck) &&
    crownWordOf(deck, crownList, everyday) !== undefined &&
    isRichDeck(deck, everyday);
  const market = (): string => drawUntil(MARKET_SIZE, random, isBalancedMarket);
  return {
    deck: drawUntil(DECK_SIZE, random, isFairDeck),
    markets: [market(), market()],
  };
}
