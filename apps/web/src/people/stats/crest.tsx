import "./crest.css";
import type { JSX } from "@solidjs/web";
import type { Division } from "@wordhand/engine/divisions";

const SHIELD = "M20 2l16 5v14c0 10-6.5 17-16 21C10.5 38 4 31 4 21V7z";

/** Each division has its own emblem, so that colour is not all that tells them apart. */
const EMBLEMS: Record<Division, string> = {
  explorer: "M20 11l2.8 7.2L30 21l-7.2 2.8L20 31l-2.8-7.2L10 21l7.2-2.8z",
  challenger: "M20 14l9 7.5V27l-9-7.5-9 7.5v-5.5z",
  expert: "M20 10l8 6.5V21l-8-6.5-8 6.5v-4.5zm0 9l8 6.5V30l-8-6.5-8 6.5v-4.5z",
  pro: "M10.5 14l5.5 5 4-8 4 8 5.5-5-2 11h-15zm2.5 13h14v2.5H13z",
};

/**
 * A division's crest, or an empty one for a player who has yet to be placed. `font-size` scales it.
 * It only decorates, so the division's name must be near it.
 */
export function Crest(props: { division: Division | null }): JSX.Element {
  return (
    <svg
      class="crest"
      data-division={props.division ?? "none"}
      viewBox="0 0 40 44"
      aria-hidden="true"
    >
      <path class="field" d={SHIELD} />
      <path class="shade" d="M20 2l16 5v14c0 10-6.5 17-16 21z" />
      <path class="rim" d={SHIELD} transform="translate(3 3.2) scale(0.85)" />
      <path class="emblem" d={props.division ? EMBLEMS[props.division] : undefined} />
    </svg>
  );
}
