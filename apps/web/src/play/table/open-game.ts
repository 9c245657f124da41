import { type Accessor, createMemo } from "solid-js";
import { type SavedGame, savedGameAt, updateSavedGame } from "../../shared/storage/saved-games.ts";
import { isOver, isPlayable, type StoredFormat } from "./game-view.ts";
import { createPayoff, type Payoff } from "./payoff.ts";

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
  const stored = createMemo(() => ifPlayable(savedGameAt(saveKey())));
  const isUnsaved = createMemo(() => !stored());
  // Not made again when other games are saved, since a new id would close any menu or question.
  const unsaved = createMemo(() => (isUnsaved() ? options.fresh() : undefined));
  const current = createMemo(() => stored() ?? unsaved() ?? options.fresh());
  const payoff = createPayoff();
  return {
    current,
    payoff,
    isOver: createMemo(() => isOver(current(), options.view) && payoff.beats() === undefined),
    change: (change) =>
      updateSavedGame(saveKey(), (latest) => {
        const before = ifPlayable(latest) ?? options.fresh();
        const after = isOver(before, options.view) ? before : change(before);
        if (after === before) return latest;
        if (isOver(after, options.view)) options.onFinish?.(after);
        return after;
      }),
    // A stale tab's "Try again" must not clear a newer game.
    discard: () =>
      updateSavedGame(saveKey(), (latest) => (latest?.id === current().id ? undefined : latest)),
  };
}
