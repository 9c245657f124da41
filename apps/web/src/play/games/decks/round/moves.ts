/** What the table decides in a round. */
import type { WordJudge, WordList } from "@wordhand/engine";
import {
  canFinish,
  refuseWord,
  SHORTEST_WORD,
  scoreWord,
  WORDS_PER_ROUND,
} from "@wordhand/engine/decks";
import { clearWords, isFull, lettersOf, wordsOf } from "../../../table/rack.ts";
import { lastRoundOf, type Play } from "../common/play.ts";

export function pointsOf(words: readonly string[]): number {
  return words.reduce((sum, word) => sum + scoreWord(word).points, 0);
}

export function submitRound(play: Play): Play {
  if (!isFull(play)) return play;
  return { ...clearWords(play), moves: [...play.moves, { type: "round", words: wordsOf(play) }] };
}

export interface ReadyWords {
  from: "Your plan" | "Last round";
  /** The best comes last, since the last is the one that is counted. */
  words: string[];
}

/** Words that one tap can lay down together: the plan's that still fit, or else the last round's. */
export function readyWords(play: Play, judge: WordJudge): ReadyWords | undefined {
  const deck = lettersOf(play, play.hand);
  function fitting(from: ReadyWords["from"], wanted: readonly string[]): ReadyWords | undefined {
    const laid = wordsOf(play);
    const points = (word: string): number => scoreWord(word).points;
    for (const word of wanted.toSorted((a, b) => points(b) - points(a))) {
      if (laid.length < WORDS_PER_ROUND && !refuseWord(deck, laid, word, judge)) laid.push(word);
    }
    const words = laid.slice(play.words.length).reverse();
    return words.length > 0 ? { from, words } : undefined;
  }
  return fitting("Your plan", play.plan ?? []) ?? fitting("Last round", lastRoundOf(play));
}

function wordsStillNeeded(words: readonly string[]): string {
  return words.length === WORDS_PER_ROUND - 1 ? "a third word" : "two more words";
}

/** Why the round cannot be finished from here, if it cannot. */
export function deadEnd(deck: string, words: string[], list: WordList): string | undefined {
  const needed = WORDS_PER_ROUND - words.length;
  if (needed === 0 || canFinish(deck, words, list)) return undefined;
  if (words.length === 0) return "These cards make no three words, so you cannot finish.";
  return deck.length - words.join("").length < needed * SHORTEST_WORD
    ? `Too few cards are left for ${wordsStillNeeded(words)}. Tap × to change one.`
    : `The cards left cannot make ${wordsStillNeeded(words)}. Tap × to change one.`;
}

/** For a round that can be finished: says so if that takes a word that few people know. */
export function onlyRareWords(
  deck: string,
  words: string[],
  everyday: WordList,
): string | undefined {
  if (words.length === WORDS_PER_ROUND || canFinish(deck, words, everyday)) return undefined;
  return words.length > 0
    ? "Only rare words fit the cards left. Tap × to change a word."
    : "It takes a rare word to make three from these cards.";
}
