/** What a player can do with a set, and what stands in their way. A string is a refusal. */
import { listLetters } from "@wordhand/engine";
import {
  type Card,
  EXTRAS,
  LONGEST_WORD,
  lettersOf,
  type Move,
  NO_EXTRAS_BONUS,
  standsFor,
} from "@wordhand/engine/cardwords";
import { cardName, cardsOf, type Play, playAfter, spellingOf, stateOf, wordOf } from "./play.ts";

const TOO_LONG = `A word has ${LONGEST_WORD} letters at most.`;

function choose(
  play: Play,
  at: number,
  chosen: Card | null,
  letter = wordOf(play).charAt(at),
): Play {
  return { ...play, draft: play.draft.toSpliced(at, 1, { letter, chosen }) };
}

function refuseSpent(play: Play, card: Card): string | undefined {
  const isSpent = !play.hand.includes(card) && !stateOf(play).extras.includes(card);
  return isSpent ? `The ${cardName(card)} is spent: each extra serves once.` : undefined;
}

/** Sets the draft to typed letters. Those that have not changed keep their chosen cards. */
export function type(play: Play, letters: string): Play | string {
  if (letters === wordOf(play)) return play;
  if (letters.length > LONGEST_WORD) return TOO_LONG;
  const draft = [...letters].map((letter, at) => {
    const old = play.draft[at];
    return old?.letter === letter ? old : { letter, chosen: null };
  });
  return { ...play, draft };
}

/**
 * A press on one of a card's letters. A card in the word is taken back, or turned to its other
 * letter; any other serves a typed letter that lacks a card, or else goes on the end.
 */
export function tap(play: Play, card: Card, letter: string): Play | string {
  const cards = spellingOf(play);
  const at = cards.indexOf(card);
  if (play.draft[at]?.letter === letter) return { ...play, draft: play.draft.toSpliced(at, 1) };
  if (at >= 0) return choose(play, at, card, letter);
  const gap = play.draft.findIndex((slot, index) => slot.letter === letter && !cards[index]);
  if (gap < 0 && cards.length === LONGEST_WORD) return TOO_LONG;
  return refuseSpent(play, card) ?? choose(play, gap < 0 ? cards.length : gap, card, letter);
}

/** The card that a letter of the draft would change to: the set's in turn, and then the extras. */
export function nextCardFor(play: Play, at: number): Card | undefined {
  const cards = spellingOf(play);
  const options = [...play.hand, ...stateOf(play).extras].filter(
    (card) => standsFor(card, wordOf(play).charAt(at)) && [-1, at].includes(cards.indexOf(card)),
  );
  const next = options[(options.indexOf(cards[at] ?? "") + 1) % options.length];
  return next === cards[at] ? undefined : next;
}

export function changeCard(play: Play, at: number): Play {
  const next = nextCardFor(play, at);
  return next ? choose(play, at, next) : play;
}

/** Gives an extra to a letter that is already in the draft, or takes it back from one. */
export function toggleExtra(play: Play, extra: Card): Play | string {
  const cards = spellingOf(play);
  if (cards.includes(extra)) return choose(play, cards.indexOf(extra), null);
  const places = play.draft.flatMap(({ letter }, at) => (standsFor(extra, letter) ? at : []));
  const at =
    places.find((place) => !cards[place]) ??
    places.find((place) => play.hand.includes(cards[place] ?? "")) ??
    places[0];
  const letters = [...lettersOf(extra)].join(" or ");
  return (
    refuseSpent(play, extra) ??
    (at === undefined
      ? `Type ${letters} first, for the ${cardName(extra)} to stand for.`
      : choose(play, at, extra))
  );
}

export function deleteLetter(play: Play): Play {
  return { ...play, draft: play.draft.slice(0, -1) };
}

/** Makes a move that the engine has accepted, and deals the next set. */
export function finishSet(play: Play, move: Move): Play {
  return playAfter(play.deal, [...play.moves, move]);
}

export interface Gap {
  text: string;
  /** An extra that would fill it, if the player so chooses. */
  extra?: Card;
}

/** The draft's letters that have no card. Those that no extra could serve either come first. */
export function gapIn(play: Play): Gap | undefined {
  const cards = spellingOf(play);
  const gaps = play.draft.flatMap(({ letter }, at) =>
    cards[at] ? [] : { letter, extra: nextCardFor(play, at) },
  );
  const hopeless = new Set(gaps.filter(({ extra }) => !extra).map(({ letter }) => letter));
  if (hopeless.size > 0)
    return { text: `No card is free for ${listLetters([...hopeless].join(""))}.` };
  const [first] = gaps;
  return first && { text: `The ${first.letter} needs an extra.`, extra: first.extra };
}

/** Whether playing the draft would spend the game's first extra. */
export function costsBonus(play: Play): boolean {
  const { extras } = stateOf(play);
  return extras.length === EXTRAS && cardsOf(play).some((card) => extras.includes(card));
}

export const BONUS_WARNING = `Playing your first extra costs the ${NO_EXTRAS_BONUS} bonus.`;
