/** The tutorial's deal and coaching. Each lesson is read off the table, so nobody is ever stuck. */
import { take } from "@wordhand/engine";
import { type Deal, scoreWord, type WordScore } from "@wordhand/engine/decks";
import {
  type Card,
  isFull,
  letterOf,
  lettersOf,
  textOf,
  usesCard,
  wordsOf,
} from "../../table/rack.ts";
import type { Lesson } from "../../table/tutorial.tsx";
import { marketCards, type Play, phaseOf } from "./common/play.ts";
import { stagedHand, swapsOf } from "./market/moves.ts";

export const DEAL: Deal = { deck: "CATLDWOWSERINAM", markets: ["BEGOXUHPTIKN", "EZRASODLITNP"] };

export const LAST_WORD =
  "A game is three rounds, with a market between each. Your bank at the end is your score. A word of eight letters or more in round 1 wins the crown.";

/** The word that the market's swap makes possible. */
const GOAL = scoreWord("EXCLAIM");

/** The first round's lessons. One is passed over if a word of the player's own has shown it. */
const WORDS: { word: string; text: string; isShownBy(score: WordScore): boolean }[] = [
  {
    word: "CAT",
    text: "A round is three words. Tap C, A and T, then Play word.",
    isShownBy: () => true,
  },
  {
    word: "WOW",
    text: "Each card serves once. Play WOW: the same both ways scores triple.",
    isShownBy: (score) => score.multipliers.includes("palindrome"),
  },
  {
    word: "MARINE",
    text: "Six letters earn a bonus, and three vowels double it all. Play MARINE.",
    isShownBy: (score) => score.lengthBonus > 0,
  },
];

function cardsWith(play: Play, cards: readonly Card[], letter: string | undefined): Card[] {
  return cards.filter((card) => letterOf(play, card) === letter).slice(0, 1);
}

function firstRound(play: Play): Lesson {
  if (isFull(play)) return { text: "That's three. Submit Round puts the points in your bank." };
  const free = play.hand.filter((card) => !usesCard(play.words.flat(), card));
  const played = wordsOf(play).map(scoreWord);
  const due = WORDS.find(
    ({ word, isShownBy }) => !played.some(isShownBy) && !take(lettersOf(play, free), word).lacking,
  );
  if (!due) return { text: "Make any word from the cards that are left, or remove one with ×." };
  const draft = textOf(play.draft);
  if (!due.word.startsWith(draft))
    return { text: `A word of your own is fine. Or delete letters to go back to ${due.word}.` };
  const unused = free.filter((card) => !usesCard(play.draft, card));
  return { text: due.text, pointAt: cardsWith(play, unused, due.word[draft.length]) };
}

function market(play: Play): Lesson {
  if (!take(lettersOf(play, stagedHand(play)), GOAL.word).lacking)
    return { text: `X doubles a word: ${GOAL.word} would score ${GOAL.points}. Lock in changes.` };
  const swap = [
    ...cardsWith(play, marketCards(play.moves.length), "X"),
    ...cardsWith(play, play.hand, "D"),
  ];
  return swapsOf(play).length === 0 && swap.length === 2
    ? { text: "Tap the X for sale, then your D. The first swap is free.", pointAt: swap }
    : { text: "Each swap costs more than the last. Lock in changes when you are ready." };
}

export function lessonAt(play: Play): Lesson | undefined {
  if (play.moves.length > 1) return undefined;
  if (play.moves.length === 0) return firstRound(play);
  return phaseOf(play) === "market"
    ? market(play)
    : { text: "Press Start Market. Today's has a clock, but this one will wait for you." };
}
