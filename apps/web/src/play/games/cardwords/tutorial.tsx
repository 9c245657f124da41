import type { JSX } from "@solidjs/web";
import { bestCards, type Deal, NO_EXTRAS_BONUS, WINNING_SCORE } from "@wordhand/engine/cardwords";
import type { SavedGame } from "../../table/saved-games.ts";
import { type Lesson, Tutorial } from "../../table/tutorial.tsx";
import { letterId, type Play, stateOf, wordOf } from "./play.ts";
import { playOf } from "./saving.ts";
import { view } from "./view.ts";

const DEAL: Deal = {
  extras: ["6C", "8D", "TS", "4D"],
  sets: [
    "3S AH 5C 4H 7D 2C 8S TH",
    "KH 2S 9D 7C QH 3C JD 6S",
    "3H 9S 3D 7H 8C 5S AD 5D",
    "AS 2H 4S 6H 9H JS QC KD",
    "AC 2D 5H 7S TD JH QS KC",
    "4C 6D 8H 9C TC JC QD KS",
  ].map((set) => set.split(" ")),
};

/** A word and a lesson for each of the first sets. */
const LESSONS = [
  { word: "CARD", text: "Each card has two letters. Tap C, A, R and D, then Play word." },
  {
    word: "MILK",
    text: "Pictures score 8, the rest 4, and one colour doubles a word. Try MILK, all red.",
  },
  {
    word: "PICTURES",
    text: `Eight letters triple a word: worth an extra, and the ${NO_EXTRAS_BONUS} bonus. Try PICTURES.`,
  },
];
const LAST_WORD = `That is the game: a word or a pass from each of six sets. ${WINNING_SCORE} wins.`;

/** The next letter of the lesson's word, unless the player has strayed from it. */
function pointerFor(play: Play): number[] {
  const word = LESSONS[play.moves.length]?.word ?? "";
  const at = play.draft.length;
  const card = bestCards(word, [...play.hand, ...stateOf(play).extras])[at];
  return card && word.startsWith(wordOf(play)) ? [letterId(card, word.charAt(at))] : [];
}

function lessonFor(savedGame: SavedGame): Lesson | undefined {
  const play = playOf(savedGame);
  if (play.moves.length > LESSONS.length) return undefined;
  const text = LESSONS[play.moves.length]?.text;
  return { text: text ?? LAST_WORD, pointAt: pointerFor(play), isLast: !text };
}

export default function CardwordsTutorial(): JSX.Element {
  return <Tutorial game="cardwords" view={view} deal={DEAL} lessonFor={lessonFor} />;
}
