import "./cards.css";
import "./words.css";
import type { JSX } from "@solidjs/web";
import { type Card, colourOf, lettersOf } from "@wordhand/engine/cardwords";
import { cardName } from "./play.ts";

/** Drawn, since our fonts have no suits and a phone's are emoji. */
const SHAPES: Record<string, string> = {
  S: "M10 0C7 5 1 8 1 12.3a4.2 4.2 0 0 0 8 1.9C9 17 8 19 6.5 20h7C12 19 11 17 11 14.2a4.2 4.2 0 0 0 8-1.9C19 8 13 5 10 0",
  H: "M10 19.5C7 14.5.5 11 .5 6A4.8 4.8 0 0 1 10 4.8 4.8 4.8 0 0 1 19.5 6c0 5-6.5 8.5-9.5 13.5",
  D: "M10 0q3.5 5.5 8 10-4.5 4.5-8 10-3.5-5.5-8-10 4.5-4.5 8-10",
  C: "M7.3 8.1a4.4 4.4 0 1 1 5.4 0A4.4 4.4 0 1 1 11 13.5c0 3 1 5.5 2.5 6.5h-7C8 19 9 16.5 9 13.5a4.4 4.4 0 1 1-1.7-5.4",
};

export function Suit(props: { of: Card }): JSX.Element {
  return (
    <svg class={["suit", colourOf(props.of)]} viewBox="0 0 20 20" aria-hidden="true">
      <path d={SHAPES[props.of.charAt(1)]} />
    </svg>
  );
}

/** A card named in a line of text. */
export function CardMention(props: { card: Card }): JSX.Element {
  return (
    <span class="mention" role="img" aria-label={cardName(props.card)}>
      <span translate="no">{lettersOf(props.card).split("").join("/")}</span>
      <Suit of={props.card} />
    </span>
  );
}
