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
import { Index } from "./suit.tsx";

interface FaceProps {
  card: Card;
  order?: number;
  /** The letter that it stands for in the word. */
  playing?: string;
  spent?: boolean;
  /** Draws one half of the card, if it is more than a letter. */
  half?(letter: () => string, part: number): JSX.Element;
}

function kindOf(card: Card): string[] {
  return [colourOf(card), cardPoints(card) === CARD_POINTS.picture ? "picture" : ""];
}

/** A playing card, two-headed like a court card, with a letter at each end. */
export default function PlayingCard(props: FaceProps): JSX.Element {
  return (
    <div
      class={[
        "card playing-card",
        kindOf(props.card),
        { taken: Boolean(props.playing), spent: Boolean(props.spent) },
      ]}
      style={{ "--order": props.order }}
      // A spent card has left the table, so it must not fly back to its place.
      data-card={props.spent ? undefined : props.card}
      translate="no"
    >
      <Index of={props.card} />
      <For each={[...lettersOf(props.card)]} keyed={false}>
        {(letter, part) =>
          props.half?.(letter, part) ?? (
            <span class={["half", { playing: props.playing === letter() }]}>
              <span class="letter">{letter()}</span>
            </span>
          )
        }
      </For>
      <Index of={props.card} />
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
      {...props}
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

/** A letter of a word, over the corner of its card. With no card, it is an empty outline. */
export function Tile(props: TileProps): JSX.Element {
  return (
    <span
      class={[
        "card-tile",
        props.card ? kindOf(props.card) : "lacking",
        { extra: Boolean(props.extra) },
      ]}
      style={{ "--order": props.order }}
      data-tile={props.still ? undefined : props.card}
      data-points={props.card && cardPoints(props.card)}
      aria-hidden="true"
      translate="no"
    >
      {props.letter}
      <Show when={props.card}>{(card) => <Index of={card()} />}</Show>
    </span>
  );
}

export function PlayedTiles(props: { step: WordStep; still?: boolean }): JSX.Element {
  return (
    <span class="card-tiles">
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
