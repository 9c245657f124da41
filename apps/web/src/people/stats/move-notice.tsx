import type { JSX } from "@solidjs/web";
import { BANDS, DIVISIONS } from "@wordhand/engine/divisions";
import type { Standing } from "@wordhand/worker/api";
import { Show } from "solid-js";
import * as v from "valibot";
import { profile } from "../../shared/server/identity.ts";
import { playerSignal } from "../../shared/storage/player-storage.ts";
import { Coach } from "../../shared/ui/coach.tsx";

type Move = NonNullable<Standing["lastMove"]>;

/** The day of the last move that the player has acknowledged. */
const seen = playerSignal("move-seen", v.string(), "");

function news({ from, to }: Move): string {
  const { title } = BANDS[to];
  if (!from) return `You have been placed in the ${title} division.`;
  return `You have moved ${DIVISIONS.indexOf(to) > DIVISIONS.indexOf(from) ? "up" : "down"} to the ${title} division.`;
}

export function MoveNotice(): JSX.Element {
  const unseen = (): Move | undefined => {
    const move = profile()?.standing.lastMove;
    return move && move.day !== seen.value() ? move : undefined;
  };
  return (
    <Show when={unseen()}>
      {(move) => (
        <Coach text={news(move())} action="OK" onAction={() => seen.update(() => move().day)} />
      )}
    </Show>
  );
}
