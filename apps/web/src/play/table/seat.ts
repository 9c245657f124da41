import { type Accessor, createMemo } from "solid-js";
import type { GameView } from "./game-view.ts";
import { isFinished, isSound, type Sitting, sittingAt, updateSeat } from "./sittings.ts";

export interface Seat {
  sitting: Accessor<Sitting>;
  change(change: (sitting: Sitting) => Sitting): void;
  /** Clears the seat for a new sitting. */
  leave(): void;
}

interface SeatOptions {
  view: GameView;
  /** A new sitting, to show until one is stored. */
  fresh(): Sitting;
  /** Called before the last move is saved, so that a killed tab cannot fall between the two. */
  onFinish?(sitting: Sitting): void;
}

export function createSeat(options: SeatOptions): Seat {
  const sound = (sitting?: Sitting): Sitting | undefined =>
    sitting && isSound(sitting, options.view) ? sitting : undefined;
  const name = createMemo(() => options.fresh().seat);
  const sitting = createMemo(() => sound(sittingAt(name())) ?? options.fresh());
  return {
    sitting,
    change: (change) =>
      updateSeat(name(), (stored) => {
        const before = sound(stored) ?? options.fresh();
        const after = isFinished(before) ? before : change(before);
        if (after === before) return stored;
        if (isFinished(after)) options.onFinish?.(after);
        return after;
      }),
    // A stale tab's "Try again" must not clear a newer game.
    leave: () => updateSeat(name(), (stored) => (stored?.id === sitting().id ? undefined : stored)),
  };
}
