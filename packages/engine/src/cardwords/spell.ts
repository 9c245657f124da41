import { type Card, COLOURS, colourOf, standsFor } from "./cards.ts";

/** A card for each letter of a word, where it has one. */
export type Spelling = readonly (Card | undefined)[];

function fill(word: string, hand: readonly Card[], chosen: Spelling): Spelling {
  const free = hand.filter((card) => !chosen.includes(card));
  return [...word].map((letter, at) => {
    if (chosen[at]) return chosen[at];
    const found = free.findIndex((card) => standsFor(card, letter));
    return found < 0 ? undefined : free.splice(found, 1)[0];
  });
}

/**
 * The best-scoring cards for a word: those already `chosen`, and the rest from `hand`. A letter
 * fixes a card's rank and so its points, which leaves only the colour to choose.
 */
export function bestCards(word: string, hand: readonly Card[], chosen: Spelling = []): Spelling {
  return COLOURS.map((colour) => {
    const isOff = (card: Card | undefined): boolean => !!card && colourOf(card) !== colour;
    const preferred = [...hand].sort((a, b) => Number(isOff(a)) - Number(isOff(b)));
    const cards = fill(word, preferred, chosen);
    return { cards, misfits: cards.filter(isOff).length };
  }).reduce((best, next) => (next.misfits < best.misfits ? next : best)).cards;
}
