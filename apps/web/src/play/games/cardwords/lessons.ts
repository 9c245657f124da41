/** The tutorial's deal and coaching. Each lesson is read off the table, so nobody is ever stuck. */
import { bestCards, type Deal, NO_EXTRAS_BONUS, WINNING_SCORE } from "@wordhand/engine/cardwords";
import type { Lesson } from "../../table/tutorial.tsx";
import { letterId, type Play, spellingOf, stateOf, wordOf } from "./play.ts";

export const DEAL: Deal = {
  extras: ["6C", "8D", "TS", "4D"],
  sets: [
    "3S AH 5C 4H 7D 2C 8S TH",
    "KH 2S 9D 7C QH 3C JD 6S",
    "3H 9S 3D 7H 8C 5S AD 5D",
    "9C 4S AC TC QC 7S 4C AS",
    "2H 6H 9H JS KD 5H QS TD",
    "2D JH KC 6D 8H JC QD KS",
  ].map((set) => set.split(" ")),
};

/** For each of the first sets, what it teaches and a word that shows it. */
const LESSONS = [
  { word: "CARD", rule: "Each card has two letters: tap the one that you want." },
  { word: "MILK", rule: "Crowned cards score 8, the rest 4, and one colour doubles a word." },
  { word: "PICTURES", rule: "Eight letters triple a word, and an extra can fill a gap." },
];
export const LAST_WORD = `A game is six sets, and ${WINNING_SCORE} wins. Eight letters in one colour score ×6.`;

export function lessonAt(play: Play): Lesson | undefined {
  const due = LESSONS[play.moves.length];
  if (!due) return undefined;

  const { word, rule } = due;
  const { extras } = stateOf(play);
  const cards = bestCards(word, [...play.hand, ...extras]);
  const draft = wordOf(play);
  if (cards.includes(undefined)) return { text: `${rule} Play any word, or Pass.` };
  if (!word.startsWith(draft))
    return { text: `A word of your own is fine. Or delete letters to go back to ${word}.` };

  // A typed letter that only an extra can serve has no card until the player chooses one.
  const gap = spellingOf(play).indexOf(undefined);
  const at = gap < 0 ? draft.length : gap;
  const card = cards[at];
  if (!card) return { text: `${rule} Press Play word.` };
  const text = extras.includes(card)
    ? `Only an extra has the ${word[at]}. Using any loses a bonus of ${NO_EXTRAS_BONUS}, but ×3 is worth it.`
    : `${rule} Spell ${word}.`;
  return { text, pointAt: [letterId(card, word.charAt(at))] };
}
