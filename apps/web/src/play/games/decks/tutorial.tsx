import type { JSX } from "@solidjs/web";
import { type Deal, scoreWord } from "@wordhand/engine/decks";
import type { SavedGame } from "../../table/saved-games.ts";
import { type Lesson, Tutorial } from "../../table/tutorial.tsx";
import {
  type Card,
  letterOf,
  lettersOf,
  marketCards,
  type Play,
  phaseOf,
  textOf,
} from "./common/play.ts";
import { stagedHand } from "./market/moves.ts";
import { isFull, usesCard, wordsOf } from "./round/moves.ts";
import { playOf } from "./saving.ts";
import { view } from "./view.ts";

const DEAL: Deal = { deck: "CATRSQUIZNHOMEL", markets: ["DEZOBGAPTIWN", "EXRASODLITNP"] };
const GOAL = "QUIZZES";

const WORDS = {
  CAT: "A round is three words from your 15 cards. Tap C, A and T, then Play word.",
  QUIZ: "Now play QUIZ. A rare letter (J, Q, X or Z) doubles a word; so do three vowels.",
  HOME: "Each card serves once a round. Make a third word from those left: try HOME.",
};

function roundLesson(play: Play): Lesson {
  if (isFull(play)) return { text: "Three words make a round. Submit it to bank the points." };
  const [word = "", text = ""] =
    Object.entries(WORDS).find(([one]) => !wordsOf(play).includes(one)) ?? [];
  const next = word.startsWith(textOf(play.draft)) ? word[play.draft.length] : undefined;
  const isNext = (card: Card): boolean =>
    letterOf(DEAL, card) === next && !usesCard(play.words.flat(), card);
  return { text, pointAt: play.hand.filter(isNext) };
}

function marketLesson(play: Play): Lesson {
  if (/Z.*Z/.test(lettersOf(DEAL, stagedHand(play)))) {
    return { text: "The first swap is free; later ones cost more. Now Lock in changes." };
  }
  const pointAt = [
    ...play.hand.filter((c) => letterOf(DEAL, c) === "L"),
    ...marketCards(1).filter((c) => letterOf(DEAL, c) === "Z"),
  ];
  return {
    text: `A second Z makes ${GOAL}, worth ${scoreWord(GOAL).points}. Tap the Z upgrade, then your L.`,
    pointAt,
  };
}

/** The lesson follows the table, so a player who strays from the script is never stuck. */
function lessonFor(savedGame: SavedGame): Lesson | undefined {
  const play = playOf(savedGame);
  const phase = phaseOf(play);
  if (play.moves.length >= 2 && phase !== "summary") return undefined;
  if (phase === "round") return roundLesson(play);
  if (phase === "market") return marketLesson(play);
  return phase === "intro"
    ? { text: "Between rounds a market sells better cards. Press Start Market." }
    : {
        text: "That is the game: three rounds, two markets. Your score is the bank at the end.",
        isLast: true,
      };
}

export default function DecksTutorial(): JSX.Element {
  return <Tutorial game="decks" view={view} deal={DEAL} lessonFor={lessonFor} />;
}
