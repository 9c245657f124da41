/** Letter cards spelt into three words. A string in place of a rack says why a move is refused. */
import { type Random, shuffled } from "@wordhand/engine";
import { LONGEST_WORD, VOWELS, WORDS_PER_ROUND } from "@wordhand/engine/decks";

/** A card's place in its rack's `letters`. */
export type Card = number;

/** A word in cards. A typed letter that no free card has is kept, with no card. */
export type Spelling = readonly { letter: string; card: Card | null }[];

export interface Rack {
  /** The letter of every card that the player could come to hold. */
  letters: string;
  /** The cards held, in the player's order, whether or not a word is using them. */
  hand: readonly Card[];
  words: readonly Spelling[];
  draft: Spelling;
}

const FULL = "All three words are down. Tap × to change one.";
const TOO_LONG = `A word has ${LONGEST_WORD} letters at most.`;

export function letterOf({ letters }: Pick<Rack, "letters">, card: Card): string {
  return letters.charAt(card);
}

export function lettersOf(rack: Pick<Rack, "letters">, cards: readonly Card[]): string {
  return cards.map((card) => letterOf(rack, card)).join("");
}

/** Takes a letter's first card out of a pile. */
export function takeCard(rack: Pick<Rack, "letters">, pile: Card[], letter: string): Card | null {
  const at = lettersOf(rack, pile).indexOf(letter);
  return at < 0 ? null : (pile.splice(at, 1)[0] ?? null);
}

export function textOf(spelling: Spelling): string {
  return spelling.map(({ letter }) => letter).join("");
}

export function wordsOf(rack: Rack): string[] {
  return rack.words.map(textOf);
}

export function isFull(rack: Rack): boolean {
  return rack.words.length === WORDS_PER_ROUND;
}

export function usesCard(spelling: Spelling, card: Card): boolean {
  return spelling.some((slot) => slot.card === card);
}

/** The word, of those laid down, that a card is in. */
export function wordUsing(rack: Rack, card: Card): string | undefined {
  const word = rack.words.find((spelling) => usesCard(spelling, card));
  return word && textOf(word);
}

function servesOnce(letter: string, word: string): string {
  return `The ${letter} is in ${word}, and each card serves once.`;
}

/** Why the draft is short of a card, if it is because an earlier word has that card. */
export function clashIn(rack: Rack): string | undefined {
  const letter = rack.draft.find(({ card }) => card === null)?.letter;
  const word = letter && wordsOf(rack).find((laid) => laid.includes(letter));
  return word ? servesOnce(letter, word) : undefined;
}

/** Finds a free card for each letter of the draft that has none. */
function withDraft<R extends Rack>(rack: R, draft: Spelling): R {
  const used = [...rack.words.flat(), ...draft];
  const free = rack.hand.filter((card) => !usesCard(used, card));
  const filled = draft.map(({ letter, card }) => ({
    letter,
    card: card ?? takeCard(rack, free, letter),
  }));
  return { ...rack, draft: filled };
}

/** Sets the draft to typed letters. Those that have not changed keep their cards. */
export function type<R extends Rack>(rack: R, letters: string): R | string {
  if (letters === textOf(rack.draft)) return rack;
  if (isFull(rack)) return FULL;
  if (letters.length > LONGEST_WORD) return TOO_LONG;
  const slots = [...letters].map((letter, index) => {
    const old = rack.draft[index];
    return old?.letter === letter ? old : { letter, card: null };
  });
  return withDraft(rack, slots);
}

/** Adds a card to the draft, or takes it back. */
export function tap<R extends Rack>(rack: R, card: Card): R | string {
  const letter = letterOf(rack, card);
  const others = rack.draft.filter((slot) => slot.card !== card);
  if (others.length < rack.draft.length) return withDraft(rack, others);
  if (isFull(rack)) return FULL;
  const word = wordUsing(rack, card);
  if (word) return servesOnce(letter, word);
  if (rack.draft.length === LONGEST_WORD) return TOO_LONG;
  return { ...rack, draft: [...rack.draft, { letter, card }] };
}

export function deleteLetter<R extends Rack>(rack: R): R {
  return { ...rack, draft: rack.draft.slice(0, -1) };
}

/** Lays down the draft, which the engine has accepted. */
export function layDown<R extends Rack>(rack: R): R {
  return { ...rack, words: [...rack.words, rack.draft], draft: [] };
}

/** Spells and lays down a word that the engine has accepted. */
export function layWord<R extends Rack>(rack: R, word: string): R {
  const typed = type(rack, word);
  return typeof typed === "string" ? rack : layDown(typed);
}

export function removeWord<R extends Rack>(rack: R, word: string): R {
  return withDraft({ ...rack, words: rack.words.filter((w) => textOf(w) !== word) }, rack.draft);
}

export function clearWords<R extends Rack>(rack: R): R {
  return { ...rack, words: [], draft: [] };
}

export function exchange<R extends Rack>(rack: R, from: number, to: number): R {
  const [a, b] = [rack.hand[from], rack.hand[to]];
  if (a === undefined || b === undefined) return rack;
  return { ...rack, hand: rack.hand.with(from, b).with(to, a) };
}

export function shuffle<R extends Rack>(rack: R, random: Random = Math.random): R {
  return { ...rack, hand: shuffled(rack.hand, random) };
}

/** Vowels first, then the rest, each in alphabetical order. */
export function sort<R extends Rack>(rack: R): R {
  const key = (card: Card): number => {
    const letter = letterOf(rack, card);
    return letter.charCodeAt(0) + (VOWELS.includes(letter) ? 0 : 100);
  };
  return { ...rack, hand: rack.hand.toSorted((a, b) => key(a) - key(b)) };
}
