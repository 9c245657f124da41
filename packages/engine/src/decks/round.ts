import type { Refusal, WordJudge, WordList } from "../core/game.ts";
import { take } from "../core/letters.ts";
import { refuseLength, refuseLetters, refuseUnknown } from "../core/word-refusals.ts";
import { scoreWord } from "./score.ts";
import { DECK_SIZE, type RoundMove, type State } from "./state.ts";

export const WORDS_PER_ROUND = 3;
export const SHORTEST_WORD = 3;
export const LONGEST_WORD = DECK_SIZE - (WORDS_PER_ROUND - 1) * SHORTEST_WORD;

/** Why a word cannot follow those already played in a round, if it cannot. */
export function refuseWord(
  deck: string,
  played: readonly string[],
  word: string,
  words: WordJudge,
): Refusal | undefined {
  return (
    refuseLength(word, SHORTEST_WORD) ??
    refuseLetters(word, deck, played) ??
    refuseUnknown(word, words)
  );
}

export function playRound(state: State, move: RoundMove, words: WordJudge): State | Refusal {
  if (move.words.length !== WORDS_PER_ROUND && !move.cutShort) {
    const detail = `A round is ${WORDS_PER_ROUND} words, not ${move.words.length}.`;
    return { code: "word-count", detail };
  }
  const played: string[] = [];
  for (const word of move.words) {
    const refusal = refuseWord(state.deck, played, word, words);
    if (refusal) return refusal;
    played.push(word);
  }
  const scores = move.words.map(scoreWord);
  const total = scores.reduce((sum, word) => sum + word.points, 0);
  const points = move.cutShort ? Math.floor(total / 2) : total;
  return {
    deal: state.deal,
    deck: state.deck,
    score: state.score + points,
    steps: [...state.steps, { type: "round", words: scores, points }],
  };
}

/** Every way to finish a round from the words played so far, each set of words once. */
export function* waysToFinish(
  deck: string,
  played: readonly string[],
  list: WordList,
): Generator<string[]> {
  const { left } = take(deck, played.join(""));
  const candidates = list
    .within(left)
    .filter((word) => word.length >= SHORTEST_WORD && !played.includes(word))
    .sort((a, b) => a.length - b.length);
  yield* combinations(left, candidates, WORDS_PER_ROUND - played.length);
}

export function canFinish(deck: string, played: readonly string[], list: WordList): boolean {
  return finishesEasily(deck, played, list) || !waysToFinish(deck, played, list).next().done;
}

/** The first short words to hand finish most rounds, and take far less finding than every word. */
function finishesEasily(deck: string, played: readonly string[], list: WordList): boolean {
  if (played.length === WORDS_PER_ROUND) return true;
  for (const word of arrangements(take(deck, played.join("")).left, SHORTEST_WORD)) {
    if (list.has(word) && !played.includes(word)) {
      return finishesEasily(deck, [...played, word], list);
    }
  }
  return false;
}

function* arrangements(hand: string, length: number, start = ""): Generator<string> {
  if (start.length === length) return void (yield start);
  for (const letter of new Set(hand)) {
    yield* arrangements(hand.replace(letter, ""), length, start + letter);
  }
}

/** `candidates` are shortest first, so the search ends at the first that is too long. */
function* combinations(
  hand: string,
  candidates: readonly string[],
  count: number,
  from = 0,
): Generator<string[]> {
  if (count === 0) {
    yield [];
    return;
  }
  for (let i = from; i < candidates.length; i++) {
    const word = candidates[i] ?? "";
    if (word.length * count > hand.length) return;
    const { left, lacking } = take(hand, word);
    if (lacking) continue;
    for (const rest of combinations(left, candidates, count - 1, i + 1)) yield [word, ...rest];
  }
}
