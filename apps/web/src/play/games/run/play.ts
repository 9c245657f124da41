/** A run as the table holds it, and what the table decides. */
import { positionAfter, type WordJudge } from "@wordhand/engine";
import {
  type Deal,
  HAND_SIZE,
  HANDS,
  type Hand,
  type JokerId,
  jokersIn,
  MOST_WORDS,
  type Move,
  refuseWord,
  rules,
  SHORTEST_WORD,
  type State,
  scoreHand,
  type WordScore,
} from "@wordhand/engine/run";
import * as v from "valibot";
import type { SavedGame } from "../../../shared/storage/saved-games.ts";
import { type Rack, textOf, wordsOf } from "../../table/rack.ts";
import { letters } from "../decks/formats.ts";
import { gameSchema } from "./formats.ts";

export interface Play extends Rack {
  deal: Deal;
  moves: readonly Move[];
  /** The hand that is being played or offered for, or the last of a run that is over. */
  current: Hand;
}

const ANY_WORD: WordJudge = { has: () => true };
const IN_ORDER = Array.from({ length: HAND_SIZE }, (_, card) => card);

const card = v.picklist(IN_ORDER);
const spelling = v.array(v.object({ letter: letters(1), card: v.nullable(card) }));
const layoutSchema = v.object({
  hand: v.pipe(
    v.array(card),
    v.check((hand) => new Set(hand).size === HAND_SIZE),
  ),
  words: v.pipe(v.array(spelling), v.maxLength(MOST_WORDS)),
  draft: spelling,
});

export function stateOf({ deal, moves }: Pick<Play, "deal" | "moves">): State {
  return positionAfter(rules, deal, moves);
}

/** The table with no card touched. */
function laidFor(deal: Deal, moves: readonly Move[]): Play {
  const current = deal.hands[Math.min(stateOf({ deal, moves }).won, HANDS - 1)];
  if (!current) throw new Error("That deal has no hands.");
  return { deal, moves, current, letters: current.cards, hand: IN_ORDER, words: [], draft: [] };
}

/** A layout that is missing or damaged is dropped, since the moves decide all that matters. */
export function playOf(savedGame: SavedGame): Play {
  if (!v.is(gameSchema, savedGame)) throw new Error("That is not a Joker Run.");
  const fresh = laidFor(savedGame.deal, savedGame.moves);
  if (!v.is(layoutSchema, savedGame.layout)) return fresh;
  const stored = { ...fresh, ...savedGame.layout };
  const isLegal = wordsOf(stored).every(
    (word, at, words) => !refuseWord(fresh.current, words.slice(0, at), word, ANY_WORD),
  );
  return isLegal ? stored : fresh;
}

export function withPlay(savedGame: SavedGame, { moves, hand, words, draft }: Play): SavedGame {
  return { ...savedGame, moves, layout: { hand, words, draft } };
}

export function isOffering({ moves }: Pick<Play, "moves">): boolean {
  return moves.length % 2 === 0;
}

/** Counting from 0. */
export function handNumberOf({ deal, current }: Pick<Play, "deal" | "current">): number {
  return deal.hands.indexOf(current);
}

export function screenNameOf(play: Play): string {
  return `${isOffering(play) ? "Joker for hand" : "Hand"} ${handNumberOf(play) + 1}`;
}

export function takeJoker(play: Play, joker: JokerId): Play {
  return laidFor(play.deal, [...play.moves, { type: "joker", joker }]);
}

export function bank(play: Play): Play {
  return laidFor(play.deal, [...play.moves, { type: "hand", words: wordsOf(play) }]);
}

export interface Scores {
  /** The words laid down, as they would be banked. */
  laid: WordScore[];
  /** The word being spelt, as if it were played now. */
  draft?: WordScore;
  /** The words laid down as the draft would leave them, once it is long enough to be played. */
  ifPlayed: WordScore[];
}

export function scoresOf(play: Play): Scores {
  const jokers = jokersIn(play.moves);
  const [words, draft] = [wordsOf(play), textOf(play.draft)];
  const laid = scoreHand(words, jokers);
  if (!draft) return { laid, ifPlayed: laid };
  const all = scoreHand([...words, draft], jokers);
  return {
    laid,
    draft: all.at(-1),
    ifPlayed: draft.length < SHORTEST_WORD ? laid : all.slice(0, -1),
  };
}

/** The game teaches itself in its first hand. After that there is advice only when the cards run out. */
export function adviceFor(play: Play, points: number): string | undefined {
  const words = wordsOf(play);
  const hasRoom = words.length < MOST_WORDS && words.join("").length + SHORTEST_WORD <= HAND_SIZE;
  const isThrough = points >= play.current.target;
  if (!hasRoom) return isThrough ? undefined : "No room for another word. Tap × to take one back.";
  if (play.moves.length > 1) return undefined;
  if (words.length === 0)
    return "A word scores its cards’ points × its length. Your joker lights up when it helps.";
  return isThrough
    ? "Add a word for a higher score, or bank the hand."
    : "Add a word, or tap × to take one back.";
}
