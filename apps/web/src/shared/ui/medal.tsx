import type { JSX } from "@solidjs/web";
import type { Grade } from "@wordhand/engine";
import { Show } from "solid-js";

const STAR = "m12 11.4 1.5 3.3 3.5.4-2.6 2.4.7 3.5-3.1-1.8L8.9 21l.7-3.5L7 15.1l3.5-.4z";
const TICK = "m7 17 1.7-1.7 2.1 2.1 4.5-4.9L17 14.2l-6.2 6.6z";

/** What is struck on each medal, so that colour is not all that tells the kinds apart. */
const EMBLEMS: Record<Grade, string> = {
  "Good start": "m12 12.5 4 4-4 4-4-4z",
  Solid: "M8 13.5h8v2.3H8zm0 3.7h8v2.3H8z",
  Good: TICK,
  Great: "m12 11 4.5 4v2.4L12 13.5l-4.5 3.9V15zm0 4.4 4.5 4v2.4L12 17.9l-4.5 3.9v-2.4z",
  Win: TICK,
  Bronze: STAR,
  Silver: STAR,
  Gold: STAR,
  Perfect: "M9 12.5h6l2.5 3L12 22l-5.5-6.5z",
};

interface MedalProps {
  grade: Grade;
  /** Whether a screen reader should name it, as it should where no text beside it does. */
  named?: boolean;
}

/** A grade's medal, a little taller than the text around it. `font-size` scales it. */
export function Medal(props: MedalProps): JSX.Element {
  const hasRibbon = (): boolean => ["Bronze", "Silver", "Gold", "Perfect"].includes(props.grade);
  return (
    <svg
      class={["grade-medal", props.grade.toLowerCase().replace(" ", "-")]}
      viewBox={hasRibbon() ? "2 0 20 27" : "2 3 20 27"}
      role="img"
      aria-label={props.grade}
      aria-hidden={props.named ? undefined : "true"}
    >
      <Show when={hasRibbon()}>
        <path class="ribbon" d="M6 0h5l2 9H9zm12 0h-5l-2 9h4z" />
      </Show>
      <circle class="rim" cx="12" cy="16.5" r="9.5" />
      <circle class="face" cx="12" cy="16.5" r="7.4" />
      <path class="emblem" d={EMBLEMS[props.grade]} />
    </svg>
  );
}
