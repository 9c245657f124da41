import type { JSX } from "@solidjs/web";
import {
  CARD_POINTS,
  type Card,
  cardPoints,
  colourOf,
  lettersOf,
  type WordStep,
} from "@wordhand/engine/cardwords";
import { For, Show } from "solid-js";
import { cardName } from "./play.ts";
import { Suit } from "./suit.tsx";

interface FaceProps {
  card: Card;
  order?: number;
  /** The letter that it stands for in the word. */
  playing?: string;
  spent?: boolean;
  /** Draws one half of the card, if it is more than a letter. */
  half?(letter: () => string, part: number): JSX.Element;
}

/** A playing card with a letter at each end. Its rank is not printed, or a Q would read as a third. */
export default function PlayingCard(props: FaceProps): JSX.Element {
  return (
    <div
      class={[
        "card playing-card",
        colourOf(props.card),
        { taken: Boolean(props.playing), spent: Boolean(props.spent) },
      ]}
      style={{ "--order": props.order }}
      // A spent card has left the table, so it must not fly back to its place.
      data-card={props.spent ? undefined : props.card}
      translate="no"
    >
      <For each={[...lettersOf(props.card)]} keyed={false}>
        {(letter, part) =>
          props.half?.(letter, part) ?? (
            <span class={["half", { playing: props.playing === letter() }]}>
              <span class="letter">{letter()}</span>
            </span>
          )
        }
      </For>
      <span class="pips">
        <Suit of={props.card} />
        <Show when={cardPoints(props.card) === CARD_POINTS.picture}>
          <span class="crown" />
        </Show>
      </span>
    </div>
  );
}

interface CardButtonsProps extends Omit<FaceProps, "half"> {
  tabindex(part: number): number;
  isPointedAt(letter: string): boolean;
  onPress(letter: string): void;
}

/** A card whose two letters are each a button. */
export function CardButtons(props: CardButtonsProps): JSX.Element {
  const about = (): string =>
    `${cardName(props.card)}, ${props.spent ? "spent" : `${cardPoints(props.card)} points`}`;
  return (
    <PlayingCard
      card={props.card}
      order={props.order}
      playing={props.playing}
      spent={props.spent}
      half={(letter, part) => (
        <button
          type="button"
          class={[
            "half",
            { playing: props.playing === letter(), pointed: props.isPointedAt(letter()) },
          ]}
          tabindex={props.tabindex(part)}
          aria-label={`${letter()}, ${about()}`}
          aria-pressed={props.playing === letter() ? "true" : "false"}
          onClick={() => props.onPress(letter())}
        >
          <span class="letter">{letter()}</span>
        </button>
      )}
    />
  );
}

interface TileProps {
  letter: string;
  card?: Card;
  extra?: boolean;
  order?: number;
  /** Whether it stays put, and does not fly to or from its card. */
  still?: boolean;
}

/** A letter of a word, over its card's suit. With no card, it is an empty outline. */
export function Tile(props: TileProps): JSX.Element {
  return (
    <span
      class={[
        "tile",
        props.card ? colourOf(props.card) : "lacking",
        { extra: Boolean(props.extra) },
      ]}
      style={{ "--order": props.order }}
      data-tile={props.still ? undefined : props.card}
      data-points={props.card && cardPoints(props.card)}
      aria-hidden="true"
      translate="no"
    >
      {props.letter}
      <Show when={props.card}>{(card) => <Suit of={card()} />}</Show>
    </span>
  );
}

export function PlayedTiles(props: { step: WordStep; still?: boolean }): JSX.Element {
  return (
    <span class="word-cards card-tiles">
      <For each={props.step.cards} keyed={false}>
        {(card, at) => (
          <Tile
            letter={props.step.word.charAt(at)}
            card={card()}
            extra={props.step.extras.includes(card())}
            order={at}
            still={props.still}
          />
        )}
      </For>
    </span>
  );
}
