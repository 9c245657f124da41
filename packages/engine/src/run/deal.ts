/** Drawing a run, and proving that it can be won. */

import { drawUntil } from "../core/drawing.ts";
import type { WordList } from "../core/game.ts";
import { type Random, shuffled } from "../core/random.ts";
import { countOf, RARE_LETTERS, VOWELS } from "../decks/score.ts";
import { HOUSE_RULE_IDS, isAllowed } from "./house-rules.ts";
import { amountFor, HAND_SIZE, JOKER_IDS, JOKER_KINDS, JOKERS, type JokerId } from "./jokers.ts";
import { Plays, speltBy } from "./plays.ts";
import { type Deal, HANDS, type Hand, OFFER_SIZE, TARGETS } from "./state.ts";

/** How many ways there are to take jokers. */
export const WAYS = OFFER_SIZE ** HANDS;
/** The hands that have a house rule, counting from 1. */
export const RULED_HANDS = [3, 6];

const FEWEST_WORDS = 250;
const FEWEST_ALLOWED = 120;
const LEAST_SHARE_BARRED = 0.1;
const FEWEST_FOR_A_JOKER = 5;

/** A hand before it has cards. */
type Terms = Omit<Hand, "cards">;

function drawTerms(random: Random): Terms[] {
  for (;;) {
    const jokers = shuffled(JOKER_IDS, random);
    const piles = JOKER_KINDS.map((kind) => jokers.filter((joker) => JOKERS[joker].kind === kind));
    const rules = shuffled(HOUSE_RULE_IDS, random);
    const terms = TARGETS.map((target, at): Terms => {
      const rule = rules[RULED_HANDS.indexOf(at + 1)];
      return { jokers: piles.flatMap((pile) => pile[at] ?? []), target, ...(rule && { rule }) };
    });
    const isUseless = (hand: Terms): boolean =>
      hand.rule === "even-lengths" && hand.jokers.includes("high-five");
    if (!terms.some(isUseless)) return terms;
  }
}

function isBalanced(cards: string): boolean {
  return (
    [4, 5].includes(countOf(VOWELS, cards)) &&
    !cards.includes("Q") &&
    countOf(RARE_LETTERS, cards) <= 1 &&
    [...cards].every((letter) => countOf(letter, cards) <= 2)
  );
}

function isRich(cards: string, { jokers, rule }: Terms, everyday: WordList): boolean {
  const spelt = speltBy(cards, everyday);
  if (spelt.length < FEWEST_WORDS) return false;
  const allowed = spelt.filter((word) => isAllowed(word, rule));
  const isOfUse = (joker: JokerId): boolean =>
    JOKERS[joker].wholeHand ??
    allowed.filter((word) => amountFor(joker, word, { lengths: [], held: 1 })).length >=
      FEWEST_FOR_A_JOKER;
  return (
    allowed.length >= FEWEST_ALLOWED &&
    (!rule || spelt.length - allowed.length >= spelt.length * LEAST_SHARE_BARRED) &&
    jokers.every(isOfUse)
  );
}

/** Each way to take jokers with which a list's words win every hand. A lost hand prunes all that follows it. */
function* waysToWin({ hands }: Deal, list: WordList): Generator<JokerId[]> {
  const searches = hands.map((hand) => ({ ...hand, plays: new Plays(hand, list) }));
  function* after(held: JokerId[]): Generator<JokerId[]> {
    const hand = searches[held.length];
    if (!hand) return yield held;
    for (const joker of hand.jokers) {
      if (hand.plays.reaches(hand.target, [...held, joker])) yield* after([...held, joker]);
    }
  }
  yield* after([]);
}

/** How many of the ways to take jokers let a list's words win the run. */
export function winningWays(dealt: Deal, list: WordList): number {
  return [...waysToWin(dealt, list)].length;
}

/** Draws by letter frequency, redrawing each hand until it is fair, and the whole until it can be won. */
export function deal(random: Random, everyday: WordList): Deal {
  for (;;) {
    const hands = drawTerms(random).map((terms) => ({
      ...terms,
      cards: drawUntil(
        HAND_SIZE,
        random,
        (cards) => isBalanced(cards) && isRich(cards, terms, everyday),
      ),
    }));
    if (!waysToWin({ hands }, everyday).next().done) return { hands };
  }
}
