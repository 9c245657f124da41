/** Cardwords as it lies on the table. The rules themselves are the engine's. */
import { positionAfter, type Random, shuffled } from "@wordhand/engine";
import {
  bestCards,
  type Card,
  colourOf,
  type Deal,
  lettersOf,
  type Move,
  PACK,
  RANKS,
  rules,
  SETS,
  type Spelling,
  type State,
  SUITS,
  type WordMove,
  writtenRank,
} from "@wordhand/engine/cardwords";
import type { TryChange } from "../../table/actions.ts";

/** A word being spelt. A letter has a card only if the player chose it; a typed one has none. */
type Draft = readonly { letter: string; chosen: Card | null }[];

export interface Layout {
  /** The set, in the player's order. */
  hand: readonly Card[];
  draft: Draft;
}

export interface Play extends Layout {
  deal: Deal;
  moves: readonly Move[];
}

export function stateOf(play: Pick<Play, "deal" | "moves">): State {
  return positionAfter(rules, play.deal, play.moves);
}

/** A newly dealt set after some moves. */
export function playAfter(deal: Deal, moves: readonly Move[]): Play {
  return { deal, moves, hand: deal.sets[moves.length] ?? [], draft: [] };
}

/** The place in the deal of the set on the table. The last stays there while its word is counted. */
export function setIndexOf(play: Play): number {
  return Math.min(play.moves.length, SETS - 1);
}

export function wordOf(play: Play): string {
  return play.draft.map(({ letter }) => letter).join("");
}

/** The draft's cards: those chosen, and the set's best for the rest. Never an unchosen extra. */
export function spellingOf(play: Play): Spelling {
  const chosen = play.draft.map((slot) => slot.chosen ?? undefined);
  // As dealt, so that rearranging the set does not change the word's cards.
  return bestCards(wordOf(play), play.deal.sets[play.moves.length] ?? [], chosen);
}

export function cardsOf(play: Play): Card[] {
  return spellingOf(play).flatMap((card) => card ?? []);
}

export function moveOf(play: Play): WordMove {
  return { type: "word", word: wordOf(play), cards: cardsOf(play) };
}

/** Numbers each letter of each card, so that a tutorial can point at one. */
export function letterId(card: Card, letter: string): number {
  return 2 * PACK.indexOf(card) + lettersOf(card).indexOf(letter);
}

export function shuffle(play: Play, random: Random): Play {
  return { ...play, hand: shuffled(play.hand, random) };
}

/** Red before black, since a word of one colour doubles; then by rank. */
export function sort(play: Play): Play {
  const key = (card: Card): number =>
    RANKS.indexOf(card.charAt(0)) + (colourOf(card) === "red" ? 0 : RANKS.length);
  return { ...play, hand: play.hand.toSorted((a, b) => key(a) - key(b)) };
}

const RANK_NAMES: Record<string, string> = { A: "ace", J: "jack", Q: "queen", K: "king" };
const SUIT_NAMES = ["spades", "hearts", "diamonds", "clubs"];

export function suitName(suit: string): string {
  return SUIT_NAMES[SUITS.indexOf(suit)] ?? "";
}

/** "queen of hearts": screen readers make little of "Q♥", and phones make an emoji of it. */
export function cardName(card: Card): string {
  return `${RANK_NAMES[card.charAt(0)] ?? writtenRank(card)} of ${suitName(card.charAt(1))}`;
}

/** What the table hands to its parts. */
export interface ScreenProps {
  play: Play;
  state: State;
  tryChange: TryChange<Play>;
  /** Letters of cards to draw the eye to, as `letterId` numbers them. */
  pointAt?: readonly number[];
}
