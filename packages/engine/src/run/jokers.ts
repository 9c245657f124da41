/** Every joker. Scoring, dealing, the cards and the rules page all read this one table. */
import { countOf, letterPoints, VOWELS } from "../decks/score.ts";

export const HAND_SIZE = 12;

/** Blue jokers add to a word's points, purple ones add to its multiplier, and red ones boost the result. */
export const JOKER_KINDS = ["points", "multiplier", "boost"] as const;
export type JokerKind = (typeof JOKER_KINDS)[number];

/** What a joker knows besides the word. */
export interface Setting {
  /** The length of each word of the hand, this one included. */
  readonly lengths: readonly number[];
  /** 1 in the hand that the joker was taken for. */
  readonly held: number;
}

export interface Joker {
  readonly kind: JokerKind;
  readonly amount: number;
  /** The rest of its sentence, after "+7 points". */
  readonly when: string;
  /** A hand whose first word earns it. */
  readonly example: string;
  /** It depends on the lengths of the hand's words, and not on their letters. */
  readonly wholeHand?: true;
  /** How many times a word earns `amount`. */
  earns(word: string, setting: Setting): number | boolean;
}

/** V for each vowel and C for each consonant: BOAT is CVVC. */
function patternOf(word: string): string {
  let pattern = "";
  for (const letter of word) pattern += VOWELS.includes(letter) ? "V" : "C";
  return pattern;
}

function cardsWorth(word: string, least: number, most = Infinity): number {
  let count = 0;
  for (const letter of word) {
    const points = letterPoints(letter);
    if (points >= least && points <= most) count++;
  }
  return count;
}

function unplayed({ lengths }: Setting): number {
  return lengths.reduce((left, length) => left - length, HAND_SIZE);
}

// Practice links name a joker by its place here, so a new one goes at the end.
// biome-ignore format: a table
const TABLE = {
  choir: { kind: "points", amount: 4, when: "for each vowel", example: "AUDIO",
    earns: (word) => countOf(VOWELS, word) },
  anvil: { kind: "points", amount: 7, when: "for each card worth 3 or more", example: "BAKE",
    earns: (word) => cardsWorth(word, 3) },
  key: { kind: "points", amount: 3, when: "for each point on its first card", example: "WATER",
    earns: (word) => letterPoints(word.charAt(0)) },
  padlock: { kind: "points", amount: 3, when: "for each point on its last card", example: "TRACK",
    earns: (word) => letterPoints(word.slice(-1)) },
  minnow: { kind: "points", amount: 10, when: "if it has three or four letters", example: "FISH",
    earns: (word) => word.length === 3 || word.length === 4 },
  "piggy-bank": { kind: "points", amount: 3, when: "for each card that the hand leaves unplayed", example: "SAVE",
    wholeHand: true, earns: (_, hand) => unplayed(hand) },
  acorn: { kind: "points", amount: 3, when: "for each hand that you have held it", example: "GROW",
    earns: (_, { held }) => held },
  pennies: { kind: "points", amount: 3, when: "for each card worth 1", example: "STONE",
    earns: (word) => cardsWorth(word, 1, 1) },

  cherries: { kind: "multiplier", amount: 15, when: "for the same letter twice running", example: "APPLE",
    earns: (word) => /(.)\1/.test(word) },
  "high-five": { kind: "multiplier", amount: 8, when: "if it has exactly five letters", example: "HANDS",
    earns: (word) => word.length === 5 },
  cactus: { kind: "multiplier", amount: 5, when: "if it has exactly one vowel", example: "THORN",
    earns: (word) => countOf(VOWELS, word) === 1 },
  rooster: { kind: "multiplier", amount: 8, when: "if it starts with a vowel", example: "OAK",
    earns: (word) => patternOf(word).startsWith("V") },
  tower: { kind: "multiplier", amount: 10, when: "if it has six letters or more", example: "CASTLE",
    earns: (word) => word.length >= 6 },
  knot: { kind: "multiplier", amount: 12, when: "for three consonants running", example: "STRAP",
    earns: (word) => patternOf(word).includes("CCC") },
  duet: { kind: "multiplier", amount: 7, when: "for two vowels running", example: "PAIR",
    earns: (word) => patternOf(word).includes("VV") },
  beanstalk: { kind: "multiplier", amount: 2, when: "for each hand that you have held it", example: "CLIMB",
    earns: (_, { held }) => held },

  boomerang: { kind: "boost", amount: 5, when: "if it starts and ends with the same letter", example: "TRUST",
    earns: (word) => /^(.).*\1$/.test(word) },
  watch: { kind: "boost", amount: 3, when: "if it ends in ED, ER or ING", example: "TIMED",
    earns: (word) => /(ED|ER|ING)$/.test(word) },
  diamond: { kind: "boost", amount: 3, when: "if it has a card worth 4 or more", example: "JEWEL",
    earns: (word) => cardsWorth(word, 4) > 0 },
  zigzag: { kind: "boost", amount: 3, when: "for four letters or more, with vowels and consonants by turns", example: "LEMON",
    earns: (word) => word.length >= 4 && !/VV|CC/.test(patternOf(word)) },
  broom: { kind: "boost", amount: 3, when: "if the hand uses all 12 cards", example: "KITCHEN FLOOR",
    wholeHand: true, earns: (_, hand) => unplayed(hand) === 0 },
  violin: { kind: "boost", amount: 2, when: "if it is the hand’s only word", example: "SOLO",
    wholeHand: true, earns: (_, { lengths }) => lengths.length === 1 },
  star: { kind: "boost", amount: 3, when: "if it has seven letters or more", example: "SPARKLE",
    earns: (word) => word.length >= 7 },
  socks: { kind: "boost", amount: 2, when: "if another word of the hand is the same length", example: "LEFT FOOT",
    wholeHand: true, earns: (word, { lengths }) => lengths.filter((n) => n === word.length).length > 1 },
} satisfies Record<string, Joker>;

export type JokerId = keyof typeof TABLE;
export const JOKERS: Record<JokerId, Joker> = TABLE;
export const JOKER_IDS = Object.keys(TABLE) as JokerId[];

/** What a joker adds to a word or multiplies it by: 0 if the word does not earn it. */
export function amountFor(joker: JokerId, word: string, setting: Setting): number {
  return JOKERS[joker].amount * Number(JOKERS[joker].earns(word, setting));
}

/** "Piggy Bank". */
export function jokerName(joker: JokerId): string {
  return joker.replace("-", " ").replace(/\b[a-z]/g, (initial) => initial.toUpperCase());
}

/** "+7" or "×3". */
export function writtenAmount(joker: JokerId, amount = JOKERS[joker].amount): string {
  return `${JOKERS[joker].kind === "boost" ? "×" : "+"}${amount}`;
}

/** The start of a joker's sentence: "+7 points", "+8 multiplier" or "×3". */
export function writtenEffect(joker: JokerId, amount?: number): string {
  const { kind } = JOKERS[joker];
  return writtenAmount(joker, amount) + (kind === "boost" ? "" : ` ${kind}`);
}
