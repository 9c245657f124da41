/** What a game must provide. Each has a folder, and `games/` lists them. */
import type { Random } from "./random.ts";
import type { MoveDetail, MoveWorking, Outline } from "./summary.ts";

/** Says whether an upper-case word may be played. */
export interface WordJudge {
  has(word: string): boolean;
}

/** An exact word list, which can also be searched. */
export interface WordList extends WordJudge {
  /** Every word that the letters can spell, using each at most once. */
  within(letters: string): string[];
}

export const REFUSAL_CODES = [
  "out-of-order",
  "word-count",
  "too-short",
  "too-long",
  "repeated-word",
  "cards-unavailable",
  "letter-mismatch",
  "house-rule",
  "not-a-word",
  "joker-unavailable",
  "market-timeout",
  "cannot-afford",
  "incomplete",
] as const;

/** Why a move is illegal: a stable code for programs and a sentence for the player. */
export interface Refusal {
  readonly code: (typeof REFUSAL_CODES)[number];
  readonly detail: string;
}

export function isRefusal(outcome: object): outcome is Refusal {
  return "code" in outcome;
}

/** The working of one move. */
export interface Step {
  /** What the move added to the score; negative for spending. */
  readonly points: number;
}

/** A game after some moves. */
export interface Position {
  readonly score: number;
  /** The hands won so far, in a game that has `hands`. */
  readonly won?: number;
  readonly steps: readonly Step[];
}

/** All that it takes to play a game. */
export interface Rules<Deal, Move, State extends Position> {
  /** The game's name, as players know it. */
  readonly title: string;
  /** The game in a line, for someone who has never played it. */
  readonly description: string;
  /** Whether it has a solver, and so Gold, Perfect, hints and a review. */
  readonly hasGold: boolean;
  /** How many hands there are to win, in a game whose grade is the number won. */
  readonly hands?: number;
  /** The least score that wins, in a game that can be won or lost. */
  readonly winningScore?: number;
  start(deal: Deal): State;
  isOver(state: State): boolean;
  /** The next move of an unfinished game. Never changes `state`. */
  play(state: State, move: Move, words: WordJudge): State | Refusal;
  /** Whether a legal log wins the crown, in a game that has one. */
  winsCrown?(moves: readonly Move[]): boolean;
}

/** What a game adds to its rules to be played in a room, where every move has a deadline. */
export interface LiveRules<Deal, Move> {
  /** How many moves make a whole game. Everyone in a room makes them all. */
  readonly moves: number;
  /** Such as "Market 2". */
  moveName(index: number): string;
  /** How long a move lasts in a room whose rounds last `roundMs`. */
  moveMs(index: number, roundMs: number): number;
  /** The deal less the cards of the moves after this one. */
  openedBy(deal: Deal, index: number): object;
  /** A whole deal from an opened one, with stand-ins for the cards that are still sealed. */
  withStandIns(opened: object): Deal;
  /** A move with the time that it took, if the game records that. */
  timed(move: Move, ms: number): Move;
  /** The move that the deadline makes of what was on the table. */
  atDeadline(index: number, draft: Move | null): Move;
}

/** All that dealing, storage, boards, sharing and verification need to know about a game. */
export interface Game<Deal, Move, State extends Position> extends Rules<Deal, Move, State> {
  /** What the game calls a row of its outline. */
  readonly roundName: string;
  /** Only for a game that can be played in a room. */
  readonly live?: LiveRules<Deal, Move>;
  deal(random: Random, everyday: WordList, crownList: WordList): Deal;
  /** The long word that a deal hides, in a game that has a crown. An old deal may have none. */
  crownWord?(deal: Deal, crownList: WordList, everyday: WordList): string | undefined;
  /** The words that the first move may use, in a game where a word laid down can be taken back. */
  openingWords?(deal: Deal, words: WordList): string[];
  /** A legal log as short text for storage. Two logs pack alike only if they are the same. */
  pack(moves: readonly Move[]): string;
  unpack(packed: string): Move[];
  /** The words of a legal log with their points, which take no deal to work out. */
  scoredWords(moves: readonly Move[]): { word: string; points: number }[];
  /** All that others may know of a game while its day is open. */
  outline(steps: State["steps"]): Outline;
  /** The words that the outline leaves out, in its order, with one list for each round. */
  words(steps: State["steps"]): string[][];
  /** What each step did: its words with their points and cards, its swaps, or a pass. */
  details(steps: State["steps"]): MoveDetail[];
  /** The steps for other viewers: the same points, but nothing that spells a `masked` word. */
  mask(steps: State["steps"], masked: WordJudge): State["steps"];
  /** The score's working as text, with one entry for each step. */
  working(steps: State["steps"]): MoveWorking[];
}

export interface LiveGame<Deal, Move, State extends Position> extends Game<Deal, Move, State> {
  readonly live: LiveRules<Deal, Move>;
}
