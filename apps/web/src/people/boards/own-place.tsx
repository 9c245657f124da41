import type { JSX } from "@solidjs/web";
import { placeDetail, placeHeadline } from "./place-text.ts";
import type { Place } from "./score-lines.ts";

function Note(props: { headline: string; detail: string }): JSX.Element {
  return (
    <section class="standing" aria-label="Your standing">
      <b>{props.headline}</b> <p class="muted">{props.detail}</p>
    </section>
  );
}

interface OwnPlaceProps {
  place: Place;
  kind: "first" | "best";
  isFinal: boolean;
}

/** The player's place on a board. */
export function OwnPlace(props: OwnPlaceProps): JSX.Element {
  return (
    <Note
      headline={placeHeadline(props.place, props.kind, props.isFinal)}
      detail={placeDetail(props.place)}
    />
  );
}

/** Why the player has no place on the First try board. */
export function GivenUp(): JSX.Element {
  return (
    <Note
      headline="You gave up your first try"
      detail="So you have no score here. Any game that you finish in time counts under Best score."
    />
  );
}
