/** The tutorial's deal and coaching. Each lesson is read off the table, so nobody is ever stuck. */
import { listLetters, type Targets, take } from "@wordhand/engine";
import { type Deal, scoreWord, type WordScore } from "@wordhand/engine/decks";
import type { Lesson } from "../../table/tutorial.tsx";
import {
  type Card,
  letterOf,
  lettersOf,
  marketCards,
  type Play,
  phaseOf,
  planOf,
  textOf,
} from "./common/play.ts";
import { stagedHand, swapsOf } from "./market/moves.ts";
import { ANY_WORD, rowsOf } from "./market/plan.ts";
import { isFull, plannedWords, usesCard, wordsOf } from "./round/moves.ts";

export const DEAL: Deal = { deck: "CATLDWOWSERINAM", markets: ["BEGOXUHPTIKN", "EZRASODLITNP"] };

/** What the solver makes of the deal, so that the ladder need not wait for it. */
export const TARGETS: Targets = { everyday: 530, perfect: 556 };

/** The word that the market is planned around. */
const GOAL = "EXAMINE";
const GOAL_POINTS = scoreWord(GOAL).points;

/** The first round's lessons. One is passed over if a word of the player's own has shown it. */
const WORDS: { word: string; text: string; isShownBy(score: WordScore): boolean }[] = [
  {
    word: "CAT",
    text: "A round is three words from your 15 cards. Tap C, A and T, then Play word.",
    isShownBy: () => true,
  },
  {
    word: "WOW",
    text: "A palindrome reads the same both ways, and scores triple. Play WOW.",
    isShownBy: (score) => score.multipliers.includes("palindrome"),
  },
  {
    word: "MARINE",
    text: "Six letters or more earn a bonus, and three vowels double it all. Play MARINE.",
    isShownBy: (score) => score.lengthBonus > 0,
  },
];

function cardsWith(play: Play, cards: readonly Card[], letter: string | undefined): Card[] {
  return cards.filter((card) => letterOf(play.deal, card) === letter).slice(0, 1);
}

function firstRound(play: Play): Lesson {
  if (isFull(play)) return { text: "Three words make a round. Submit it to bank the points." };
  const free = play.hand.filter((card) => !usesCard(play.words.flat(), card));
  const played = wordsOf(play).map(scoreWord);
  const due = WORDS.find(
    ({ word, isShownBy }) =>
      !played.some(isShownBy) && !take(lettersOf(play.deal, free), word).lacking,
  );
  if (!due) return { text: "Make any word from the cards that are left, or remove one with ×." };
  const draft = textOf(play.draft);
  if (!due.word.startsWith(draft))
    return { text: `A word of your own is fine. Or press Delete to go back to ${due.word}.` };
  const unused = free.filter((card) => !usesCard(play.draft, card));
  return { text: due.text, pointAt: cardsWith(play, unused, due.word[draft.length]) };
}

/** What is left to do once the plan holds the tutorial's word. */
function swapsForGoal(play: Play): string {
  const rows = rowsOf(play, ANY_WORD);
  const goal = rows.find((row) => row.word === GOAL);
  if (goal?.offer)
    return `The plan lacks ${listLetters(goal.missing)}, lit below. Press Swap in ${GOAL}'s row.`;
  if (goal?.missing) return `Other words hold cards that ${GOAL} needs. Clear one with ×.`;
  const broken = rows.find((row) => row.missing);
  if (broken) return `${broken.word} is short of cards. Plan another word there, or lock in.`;
  return "The first swap is free, and each one after costs more. Now Lock in changes.";
}

function market(play: Play): Lesson {
  const plan = planOf(play);
  if (plan.includes(GOAL)) return { text: swapsForGoal(play) };
  const cards = [...stagedHand(play), ...marketCards(play.moves.length)];
  const isPossible = !take(lettersOf(play.deal, cards), GOAL).lacking;
  const begun = plan.find((word) => GOAL.startsWith(word));
  if (isPossible && begun !== undefined) {
    const text = `Spell ${GOAL}, with upgrades too. J, Q, X or Z doubles a word.`;
    return { text, pointAt: cardsWith(play, cards, GOAL[begun.length]) };
  }
  if (!isPossible) return { text: "Plan any words, swap for what they lack, and Lock in changes." };
  if (play.plan || swapsOf(play).length > 0)
    return { text: `Lock in your own idea when ready. Or clear a row with × to try ${GOAL}.` };
  const lacking = (word: string): number => take(word, GOAL).lacking.length;
  const nearest = plan.reduce((best, word) => (lacking(word) < lacking(best) ? word : best));
  return { text: `These rows plan your next round. Press × on ${nearest} to plan a bigger word.` };
}

function secondRound(play: Play): Lesson {
  if (plannedWords(play, ANY_WORD).includes(GOAL)) {
    const text = `Tap ${GOAL} from your plan. Multipliers stack: ×2 and ×2 make it ${GOAL_POINTS}.`;
    return { text };
  }
  const text = "Your final bank is your score. Long words and multipliers reach Gold.";
  return { text, isLast: true };
}

export function lessonAt(play: Play): Lesson | undefined {
  if (play.moves.length > 2) return undefined;
  switch (phaseOf(play)) {
    case "round":
      return play.moves.length === 0 ? firstRound(play) : secondRound(play);
    case "intro":
      return { text: "A daily market lasts two minutes, then locks itself. Here, take your time." };
    case "market":
      return market(play);
    case "summary":
      return { text: "This is your deck from here on, and every card is free to use again." };
  }
}
