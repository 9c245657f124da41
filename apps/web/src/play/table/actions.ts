import { type Accessor, createSignal, untrack } from "solid-js";
import { cue } from "../../shared/effects/effects.ts";
import type { SavedGame } from "../../shared/storage/saved-games.ts";
import type { TableProps } from "./game-view.ts";
import { withMotion } from "./motion.tsx";
import { createPayoff, type Payoff } from "./payoff.ts";

/** Makes a change, or shows the reason that it returns instead. Says whether it was made. */
export type TryChange<Play> = (move: (play: Play) => Play | string) => boolean;

/** How a game reads its table from a saved game, and writes it back. */
interface Saving<Play> {
  playOf(savedGame: SavedGame): Play;
  withPlay(savedGame: SavedGame, play: Play): SavedGame;
  /** Such as "Round 2". A change is dropped if another tab has left this screen. */
  screenNameOf(play: Play): string;
}

export interface TableActions<Play> {
  tryChange: TryChange<Play>;
  /** Why the last action was refused, until the next one. */
  refusal: Accessor<string | undefined>;
  /** The count of the latest word, which any later action cuts short. */
  payoff: Payoff;
  giveUp(): void;
}

export function createTableActions<Play extends { draft: readonly unknown[] }>(
  table: TableProps,
  { playOf, withPlay, screenNameOf }: Saving<Play>,
): TableActions<Play> {
  const [refusal, setRefusal] = createSignal<string>();
  const payoff = untrack(() => table.payoff) ?? createPayoff();

  const tryChange: TryChange<Play> = (move) => {
    const seen = screenNameOf(playOf(table.savedGame));
    let done = false;
    payoff.finish();
    withMotion(() =>
      table.onChange((savedGame) => {
        const before = playOf(savedGame);
        // Another tab has moved on, so the action was meant for a table that is gone.
        if (screenNameOf(before) !== seen) return savedGame;
        const after = move(before);
        setRefusal(typeof after === "string" ? after : undefined);
        if (typeof after === "string") {
          cue("refusal");
          return savedGame;
        }
        const letters = after.draft.length;
        if (letters > before.draft.length) cue("card", letters);
        done = true;
        return after === before ? savedGame : withPlay(savedGame, after);
      }),
    );
    return done;
  };

  function giveUp(): void {
    setRefusal(undefined);
    payoff.finish();
    table.onGiveUp();
  }

  return { tryChange, refusal, payoff, giveUp };
}
