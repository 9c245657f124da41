import type { JSX } from "@solidjs/web";
import type { AnyState } from "@wordhand/engine/games";
import type { Component } from "solid-js";
import type { Sitting } from "./sittings.ts";

export interface TableProps {
  sitting: Sitting;
  /** Applies a change to the latest sitting, which another tab may have moved on. */
  onChange(change: (sitting: Sitting) => Sitting): void;
  onGiveUp(): void;
  title: string;
  /** A message above the cards, from a tutorial or a hint. */
  banner?: JSX.Element;
  /** Cards to draw the eye to, by the game's own numbering. */
  pointAt?: readonly number[];
}

/** All that the rest of the client needs to know about a game. */
export interface GameView {
  Table: Component<TableProps>;
  /** Every move of a game, with its score's working. */
  Working: Component<{ steps: AnyState["steps"] }>;
  /** Whether a stored deal and moves have this game's shape. */
  isWellFormed(stored: Pick<Sitting, "deal" | "moves">): boolean;
}
