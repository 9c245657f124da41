import { type Card, SUITS, writtenRank } from "@wordhand/engine/cardwords";

const RANK_NAMES: Record<string, string> = { A: "ace", J: "jack", Q: "queen", K: "king" };
const SUIT_NAMES = ["spades", "hearts", "diamonds", "clubs"];

export function suitName(suit: string): string {
  return SUIT_NAMES[SUITS.indexOf(suit)] ?? "";
}

/** "queen of hearts": screen readers make little of "Q♥", and phones make an emoji of it. */
export function cardName(card: Card): string {
  return `${RANK_NAMES[card.charAt(0)] ?? writtenRank(card)} of ${suitName(card.charAt(1))}`;
}
