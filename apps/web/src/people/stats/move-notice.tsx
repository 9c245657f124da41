import type { JSX } from "@solidjs/web";
import { BANDS, DIVISIONS } from "@wordhand/engine/divisions";
import type { Standing } from "@wordhand/worker/api";
import { createEffect, Show } from "solid-js";
import * as v from "valibot";
import { celebrate } from "../../shared/effects/effects.ts";
import { profile } from "../../shared/storage/current-player.ts";
import { playerSignal } from "../../shared/storage/player-storage.ts";
import { Crest } from "./crest.tsx";

type Move = NonNullable<Standing["lastMove"]>;

/** The day of the last move that the player has acknowledged. */
const seen = playerSignal("move-seen", v.string(), "");
/** The notice stays until it is acknowledged, but its fanfare plays once. */
const celebrated = playerSignal("move-celebrated", v.string(), "");

function isRise({ from, to }: Move): boolean {
  return !from || DIVISIONS.indexOf(to) > DIVISIONS.indexOf(from);
}

function news(move: Move): [headline: string, detail: string] {
  const { title } = BANDS[move.to];
  if (!move.from) return [`Welcome to ${title}`, `You have been placed in the ${title} division.`];
  return isRise(move)
    ? ["Promoted!", `You have moved up to the ${title} division.`]
    : [`Back to ${title}`, `You have moved down to the ${title} division.`];
}

function Notice(props: { move: Move }): JSX.Element {
  let panel: HTMLElement | undefined;
  createEffect(
    () => isRise(props.move) && props.move.day,
    (day) => {
      const crest = panel?.querySelector(".crest");
      if (!day || !crest) return;
      // On a phone the notice may be below the fold, and its moment waits until it is seen.
      const observer = new IntersectionObserver((sightings) => {
        if (!sightings.some((one) => one.isIntersecting) || celebrated.latest() === day) return;
        celebrated.update(() => day);
        celebrate("promotion", crest);
      });
      observer.observe(crest);
      return () => observer.disconnect();
    },
  );
  return (
    <section
      class={["panel move-notice", { rise: isRise(props.move) }]}
      data-division={props.move.to}
      aria-label="Your new division"
      ref={panel}
    >
      <Crest division={props.move.to} />
      <div role="status">
        <h2 class="headline">{news(props.move)[0]}</h2>
        <p>{news(props.move)[1]}</p>
      </div>
      <button type="button" class="button small" onClick={() => seen.update(() => props.move.day)}>
        OK
      </button>
    </section>
  );
}

/** Tells a player that they have been placed in a division, or have moved to another. */
export function MoveNotice(): JSX.Element {
  const unseen = (): Move | undefined => {
    const move = profile()?.standing.lastMove;
    return move && move.day !== seen.value() ? move : undefined;
  };
  return <Show when={unseen()}>{(move) => <Notice move={move()} />}</Show>;
}
