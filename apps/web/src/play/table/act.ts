import { type Accessor, createSignal } from "solid-js";
import type { TableProps } from "./game-view.ts";
import { withMotion } from "./motion.tsx";
import type { Sitting } from "./sittings.ts";

/** Does something to the table, or shows why not. Says whether it was done. */
export type Act<Play> = (move: (play: Play) => Play | string) => boolean;

/** How a game reads its table from a sitting, and writes it back. */
interface Storing<Play> {
  playOf(sitting: Sitting): Play;
  withPlay(sitting: Sitting, play: Play): Sitting;
  /** Names what is on the table. */
  sceneOf(play: Play): string;
}

interface Acting<Play> {
  act: Act<Play>;
  /** Why the last action was refused, until the next one. */
  refusal: Accessor<string | undefined>;
  giveUp(): void;
}

export function createActing<Play extends object>(
  table: TableProps,
  { playOf, withPlay, sceneOf }: Storing<Play>,
): Acting<Play> {
  const [refusal, setRefusal] = createSignal<string>();

  const act: Act<Play> = (move) => {
    const seen = sceneOf(playOf(table.sitting));
    let done = false;
    withMotion(() =>
      table.onChange((sitting) => {
        const before = playOf(sitting);
        // Another tab has moved on, so the action was meant for a table that is gone.
        if (sceneOf(before) !== seen) return sitting;
        const after = move(before);
        setRefusal(typeof after === "string" ? after : undefined);
        if (typeof after === "string") return sitting;
        done = true;
        return after === before ? sitting : withPlay(sitting, after);
      }),
    );
    return done;
  };

  function giveUp(): void {
    setRefusal(undefined);
    table.onGiveUp();
  }

  return { act, refusal, giveUp };
}
