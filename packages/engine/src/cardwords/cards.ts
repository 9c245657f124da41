/** A playing card, as its rank and then its suit: `TH` is the ten of hearts. */
export type Card = string;

export const RANKS = "A23456789TJQK";
export const SUITS = "SHDC";
export const COLOURS = ["red", "black"] as const;
export type Colour = (typeof COLOURS)[number];

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const SUIT_SIGNS = "♠♥♦♣";

/** All 52 cards, suit by suit. */
export const PACK: readonly Card[] = [...SUITS].flatMap((suit) =>
  [...RANKS].map((rank) => rank + suit),
);

/** The two letters of a card or rank. The alphabet runs along the ranks twice. */
export function lettersOf(card: Card): string {
  const rank = RANKS.indexOf(card.charAt(0));
  return ALPHABET.charAt(rank) + ALPHABET.charAt(rank + RANKS.length);
}

/** The rank that stands for a letter. */
export function rankFor(letter: string): string {
  return RANKS.charAt(ALPHABET.indexOf(letter) % RANKS.length);
}

export function standsFor(card: Card, letter: string): boolean {
  return card.charAt(0) === rankFor(letter);
}

export function colourOf(card: Card): Colour {
  return "HD".includes(card.charAt(1)) ? "red" : "black";
}

/** The rank of a card as it is printed, with "10" for `T`. */
export function writtenRank(card: Card): string {
  return card.charAt(0).replace("T", "10");
}

/** "10♥". */
export function writtenCard(card: Card): string {
  return writtenRank(card) + SUIT_SIGNS.charAt(SUITS.indexOf(card.charAt(1)));
}
