import { type Accessor, createMemo } from "solid-js";
import { createPayoff, type Payoff } from "./payoff.ts";
import {
  isFinished,
  isPlayable,
  type SavedGame,
  type StoredFormat,
  savedGameAt,
  updateSavedGame,
} from "./saved-games.ts";

/** The game under one save key, as a table shows and changes it. */
interface OpenGame {
  current: Accessor<SavedGame>;
  payoff: Payoff;
  /** Whether it is time for the result: the game is finished, and its last word has been counted. */
  isOver: Accessor<boolean>;
  change(change: (savedGame: SavedGame) => SavedGame): void;
  /** Forgets this game, so that the deal starts afresh. */
  discard(): void;
}

interface OpenOptions {
  view: StoredFormat;
  /** A new game, to show until one has been saved. */
  fresh(): SavedGame;
  /** Called before the last move is saved, so that a killed tab cannot fall between the two. */
  onFinish?(savedGame: SavedGame): void;
}

export function openSavedGame(options: OpenOptions): OpenGame {
  const ifPlayable = (savedGame?: SavedGame): SavedGame | undefined =>
    savedGame && isPlayable(savedGame, options.view) ? savedGame : undefined;
  const saveKey = createMemo(() => options.fresh().seat);
  const current = createMemo(() => ifPlayable(savedGameAt(saveKey())) ?? options.fresh());
  const payoff = createPayoff();
  return {
    current,
    payoff,
    isOver: createMemo(() => isFinished(current()) && payoff.beats() === undefined),
    change: (change) =>
      updateSavedGame(saveKey(), (stored) => {
        const before = ifPlayable(stored) ?? options.fresh();
        const after = isFinished(before) ? before : change(before);
        if (after === before) return stored;
        if (isFinished(after)) options.onFinish?.(after);
        return after;
      }),
    // A stale tab's "Try again" must not clear a newer game.
    discard: () =>
      updateSavedGame(saveKey(), (stored) => (stored?.id === current().id ? undefined : stored)),
  };
}
