import type { JSX } from "@solidjs/web";
import { letterPoints, RARE_LETTERS, VOWELS } from "@wordhand/engine/decks";
import { For, Show } from "solid-js";
import { counted } from "../../../../shared/ui/format.ts";
import { followDrag } from "../../../table/drag.ts";
import type { Card, Spelling } from "./play.ts";

function kindOf(letter: string): Record<string, boolean> {
  return { vowel: VOWELS.includes(letter), rare: RARE_LETTERS.includes(letter) };
}

interface FaceProps {
  letter: string;
  /** The letter that this card replaces. */
  was?: string;
}

function Face(props: FaceProps): JSX.Element {
  return (
    <>
      <span class="letter" translate="no">
        {props.letter}
      </span>{" "}
      <Show when={props.was}>
        <span class="was">
          was <span translate="no">{props.was}</span>
        </span>{" "}
      </Show>
      <span class="points">{letterPoints(props.letter)}</span>
    </>
  );
}

/** A card that is only to be looked at. */
export function StillCard(props: FaceProps & { card?: Card; spent?: boolean }): JSX.Element {
  return (
    <li
      class={[
        "card",
        kindOf(props.letter),
        { staged: Boolean(props.was), spent: Boolean(props.spent) },
      ]}
      data-card={props.card}
    >
      <Face letter={props.letter} was={props.was} />
    </li>
  );
}

interface CardButtonProps extends FaceProps {
  /** Absent for the outline that a card has left behind. */
  card: Card | undefined;
  /** Its place in the deck, if it can be dropped on. */
  slot?: number;
  order: number;
  tabindex: number;
  picked?: boolean;
  /** Where the card has gone, if it is spent. */
  spent?: string;
  /** A class that marks it out, the same in words, and in the few that fit on its edge. */
  mark?: string;
  note?: string;
  tag?: string;
  pointedAt?: boolean;
  onPress(): void;
  onDrop?(slot: number): void;
}

export function CardButton(props: CardButtonProps): JSX.Element {
  const label = (): string =>
    [
      props.letter,
      props.was && `was ${props.was}`,
      counted(letterPoints(props.letter), "point"),
      props.spent,
    ]
      .filter(Boolean)
      .join(", ");
  return (
    <button
      type="button"
      class={[
        "card",
        kindOf(props.letter),
        props.mark,
        {
          spent: Boolean(props.spent),
          staged: Boolean(props.was),
          pointed: Boolean(props.pointedAt),
        },
      ]}
      style={{ "--order": props.order }}
      data-card={props.card}
      data-slot={props.slot}
      tabindex={props.tabindex}
      aria-label={label()}
      title={props.note}
      data-tag={props.tag}
      aria-pressed={props.picked ? "true" : "false"}
      onClick={() => props.onPress()}
      onPointerDown={(event) =>
        props.onDrop && followDrag(event, event.currentTarget, props.onDrop)
      }
    >
      <Face letter={props.letter} was={props.was} />
    </button>
  );
}

/** A word as a row of small cards, which fly from the deck unless they are `still`. */
export function Tiles(props: { spelling: Spelling; still?: boolean }): JSX.Element {
  return (
    <span class="tiles" aria-hidden="true" translate="no">
      <For each={props.spelling} keyed={false}>
        {(slot, order) => (
          <span
            class={["tile", kindOf(slot().letter), { lacking: slot().card === null }]}
            style={{ "--order": order }}
            data-points={slot().card === null ? undefined : letterPoints(slot().letter)}
            data-tile={props.still ? undefined : (slot().card ?? undefined)}
          >
            {slot().letter}
          </span>
        )}
      </For>
    </span>
  );
}
