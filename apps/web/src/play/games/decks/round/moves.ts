/** What a player can do in a round. A string in place of a `Play` says why they cannot. */
import type { WordJudge, WordList } from "@wordhand/engine";
import {
  canFinish,
  LONGEST_WORD,
  refuseWord,
  SHORTEST_WORD,
  scoreWord,
  WORDS_PER_ROUND,
} from "@wordhand/engine/decks";
import {
  type Card,
  letterOf,
  lettersOf,
  type Play,
  planOf,
  type Spelling,
  textOf,
} from "../common/play.ts";

const ROUND_FULL = "All three words are down. Submit the round, or remove one with ×.";
const TOO_LONG = `A word has ${LONGEST_WORD} letters at most: the other two need the rest.`;

export function isFull(play: Play): boolean {
  return play.words.length === WORDS_PER_ROUND;
}

export function wordsOf(play: Play): string[] {
  return play.words.map(textOf);
}

/** What the words on the table will score, once they are submitted. */
export function pointsLaid(play: Play): number {
  return wordsOf(play).reduce((sum, word) => sum + scoreWord(word).points, 0);
}

export function usesCard(spelling: Spelling, card: Card): boolean {
  return spelling.some((slot) => slot.card === card);
}

/** Finds a free card for each letter of the draft that has none. */
function withDraft(play: Play, draft: Spelling): Play {
  const free = play.hand.filter((card) => !usesCard([...play.words.flat(), ...draft], card));
  const filled = draft.map((slot) => {
    const at = slot.card === null ? lettersOf(play.deal, free).indexOf(slot.letter) : -1;
    return at < 0 ? slot : { ...slot, card: free.splice(at, 1)[0] ?? null };
  });
  return { ...play, draft: filled };
}

/** Sets the draft to typed letters. Those that have not changed keep their cards. */
export function type(play: Play, letters: string): Play | string {
  if (letters === textOf(play.draft)) return play;
  if (isFull(play)) return ROUND_FULL;
  if (letters.length > LONGEST_WORD) return TOO_LONG;
  const slots = [...letters].map((letter, index) => {
    const old = play.draft[index];
    return old?.letter === letter ? old : { letter, card: null };
  });
  return withDraft(play, slots);
}

/** Adds a card to the draft, or takes it back. */
export function tap(play: Play, card: Card): Play | string {
  const letter = letterOf(play.deal, card);
  if (usesCard(play.draft, card))
    return withDraft(
      play,
      play.draft.filter((s) => s.card !== card),
    );
  const user = play.words.find((word) => usesCard(word, card));
  if (user) return `That ${letter} is in ${textOf(user)}. Remove the word with × to free it.`;
  if (isFull(play)) return ROUND_FULL;
  if (play.draft.length === LONGEST_WORD) return TOO_LONG;
  return { ...play, draft: [...play.draft, { letter, card }] };
}

export function deleteLetter(play: Play): Play {
  return { ...play, draft: play.draft.slice(0, -1) };
}

/** Lays down the draft, which the engine has accepted. */
export function layDown(play: Play): Play {
  return { ...play, words: [...play.words, play.draft], draft: [] };
}

export function removeWord(play: Play, word: string): Play {
  return withDraft({ ...play, words: play.words.filter((w) => textOf(w) !== word) }, play.draft);
}

export function resetRound(play: Play): Play {
  return { ...play, words: [], draft: [] };
}

export function submitRound(play: Play): Play {
  if (!isFull(play)) return play;
  return { ...resetRound(play), moves: [...play.moves, { type: "round", words: wordsOf(play) }] };
}

/** The planned words that the free cards can still spell. */
export function plannedWords(play: Play, words: WordJudge): string[] {
  if (isFull(play)) return [];
  const deck = lettersOf(play.deal, play.hand);
  return [...new Set(planOf(play))].filter((word) => !refuseWord(deck, wordsOf(play), word, words));
}

/** Why the round cannot be finished from here, if it cannot. */
export function deadEnd(deck: string, words: string[], list: WordList): string | undefined {
  const needed = WORDS_PER_ROUND - words.length;
  if (needed === 0 || canFinish(deck, words, list)) return undefined;
  if (words.length === 0) return "This deck makes no three words.";
  const rest = needed === 1 ? "a third word" : "two more words";
  return deck.length - words.join("").length < needed * SHORTEST_WORD
    ? `Too few cards are left for ${rest}. Remove a word with ×.`
    : `The cards left cannot make ${rest}. Remove a word with ×.`;
}
