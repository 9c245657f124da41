import type { JSX } from "@solidjs/web";
import { letterPoints } from "@wordhand/engine/decks";
import { counted } from "../../../../shared/ui/format.ts";
import { Face, type FaceProps, kindOf } from "../../../../shared/ui/letter-cards.tsx";
import { followDrag } from "../../../table/drag.ts";
import type { Card } from "./play.ts";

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
