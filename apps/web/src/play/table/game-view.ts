import type { JSX } from "@solidjs/web";
import { positionAfter, type Rules, type Rung, type WordJudge } from "@wordhand/engine";
import type { AnyDeal, AnyMove, AnyState, GameId, Played } from "@wordhand/engine/games";
import type { Component, ParentComponent } from "solid-js";
import type { Replayable, SavedGame } from "../../shared/storage/saved-games.ts";
import type { Payoff } from "./payoff.ts";

/** How a game's records are read from storage, where they may be damaged. */
export interface StoredFormat {
  rules: Rules<AnyDeal, AnyMove, AnyState>;
  /** Whether a stored deal and moves are in this game's format. */
  isWellFormed(stored: Pick<Played, "deal" | "moves">): boolean;
}

/** Whether something read from storage can be put on the table. */
export function isPlayable(played: Played, { rules, isWellFormed }: StoredFormat): boolean {
  try {
    return isWellFormed(played) && Boolean(positionAfter(rules, played.deal, played.moves));
  } catch {
    return false;
  }
}

/** For a game that is playable. */
export function isOver({ deal, moves }: Played, { rules }: StoredFormat): boolean {
  return rules.isOver(positionAfter(rules, deal, moves));
}

export interface TableProps {
  savedGame: SavedGame;
  /** Applies a change to the latest saved game, which another tab may have moved on. */
  onChange(change: (savedGame: SavedGame) => SavedGame): void;
  onGiveUp(): void;
  /** Given by a page that keeps a finished game on the table until its last word is counted. */
  payoff?: Payoff;
  /** What giving up would cost, if there is more to say than that the game will not count. */
  giveUpCost?: string;
  /** The line under the name of the round, and the browser tab's title. */
  title: string;
  /** The deal's grades, from `rungsOf`. Without them the table has no grade bar. */
  rungs?: readonly Rung[];
  /** The length of the deal's Crown word, where the server has said. */
  crownLength?: number;
  /** In place of the game's own figure in the corner, as a room's clock is. */
  gauge?: JSX.Element;
  /** In the menu, in place of Give up. */
  exit?: JSX.Element;
  /** A message above the cards, from a tutorial or a hint. */
  banner?: JSX.Element;
  /** A button beside the gauge, such as Hint. */
  tool?: JSX.Element;
  /** Given by a tutorial, whose coach takes the place of the table's own first hints. */
  isCoached?: true;
  /** Cards to draw the eye to, by the game's own numbering. */
  pointAt?: readonly number[];
}

/** A finished game of the player's own. Only a daily one has a `day`. */
export interface PlayedProps<Deal = AnyDeal, Move = AnyMove> {
  played: Omit<Replayable, "deal" | "moves"> & { deal: Deal; moves: readonly Move[] };
}

export interface EndingProps<Deal = AnyDeal, Move = AnyMove> extends PlayedProps<Deal, Move> {
  /** The player's best word, for the ending to place. */
  children: JSX.Element;
  /** Shows what it holds only if the deal is not being ranked. */
  OnceUnranked: ParentComponent;
}

/** Shows the steps from `from` onwards, numbered as in the whole game. Words may be masked. */
export interface WorkingProps<Steps = AnyState["steps"]> {
  steps: Steps;
  from?: number;
}

/**
 * A component that may take one game's types, since it is only given its own game's deal and steps.
 * TypeScript allows that narrowing of a method's parameters, but not of a function's.
 */
type OfOwnGame<Props> = { draw(props: Props): JSX.Element }["draw"];

/** All that the rest of the client needs to know about a game. Its components load when they are used. */
export interface GameView extends StoredFormat {
  game: GameId;
  /** The default export of the game's `table.tsx`, which `/play/{game}` preloads. */
  Table: Component<TableProps> & { preload(): Promise<unknown> };
  /** Moves in a list, with the working of their scores. */
  Working: OfOwnGame<WorkingProps>;
  /** The cards as the last step left them, or as dealt if there is none: a frame of a replay. */
  ReplayFrame: OfOwnGame<{ deal: AnyDeal; steps: AnyState["steps"] }>;
  /** What a result shows under the score, if it is more than the best word. */
  Ending?: OfOwnGame<EndingProps> & { preload(): Promise<unknown> };
  /** Hindsight on a game that has no solver. It is shown only when it would spoil nothing. */
  Review?: OfOwnGame<PlayedProps>;
  Rules: Component;
  /** Absent from a game that teaches itself. */
  Tutorial?: Component;
  /** Whether the table has a clock, which practice may switch off. */
  hasClock: boolean;
  /** Whether the player has seen cards that the opening hides, which begins their first try. */
  isPastOpening(savedGame: SavedGame): boolean;
}

/** What practice needs of a game. It is apart from `GameView` to keep it out of the first load. */
export interface PracticeDeals {
  /** A deal as part of a practice link. Links last, so this form never changes. */
  writeDeal(deal: AnyDeal): string;
  readDeal(written: string): AnyDeal | undefined;
  /** Equal for two deals if solving one would give the other away, as a mere reordering would. */
  spoilerKey(deal: AnyDeal): string;
}

/** What a room needs of a game's table. It too is kept out of the first load. */
export interface LiveTable {
  /**
   * The table laid for the next move of `game`, with no screen before it. It keeps what it can of
   * the table of an `earlier` move, and takes up a `draft` that the room has from another device.
   */
  lay(game: SavedGame, earlier: SavedGame | undefined, draft: AnyMove | null): SavedGame;
  /** What is on the table of an unfinished move. A word being spelt counts if `words` has it. */
  draftOf(game: SavedGame, words: WordJudge): AnyMove | null;
}
