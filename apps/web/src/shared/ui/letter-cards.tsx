/** Letters drawn as cards: one at full size, or a word of small ones. */

import type { JSX } from "@solidjs/web";
import { letterPoints, RARE_LETTERS, VOWELS } from "@wordhand/engine/decks";
import { For, Repeat, Show } from "solid-js";

/** The classes that make a vowel red, and a rare letter a court card. */
export function kindOf(letter: string): Record<string, boolean> {
  return { vowel: VOWELS.includes(letter), rare: RARE_LETTERS.includes(letter) };
}

export interface FaceProps {
  letter: string;
  /** The letter that this card replaces. */
  was?: string;
}

/** What is printed on a `.card`. */
export function Face(props: FaceProps): JSX.Element {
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

/** A card that is only to be looked at, as an item of a list. It fills the size that it is given. */
export function LetterCard(props: FaceProps & { spent?: boolean; order?: number }): JSX.Element {
  return (
    <li
      class={[
        "card",
        kindOf(props.letter),
        { staged: Boolean(props.was), spent: Boolean(props.spent) },
      ]}
      style={{ "--order": props.order }}
    >
      <Face letter={props.letter} was={props.was} />
    </li>
  );
}

interface WordCardsProps {
  word: string;
  /** Empty slots follow the word, to make this many places in all. */
  slots?: number;
  /** For each letter, the card that it flies from, or `null` if it has none. */
  cards?: readonly (number | null | undefined)[];
}

/** A word as a row of small cards. Screen readers skip it, so wrap it in `Word` or name it beside. */
export function WordCards(props: WordCardsProps): JSX.Element {
  return (
    <span class="word-cards" aria-hidden="true" translate="no">
      <For each={[...props.word]} keyed={false}>
        {(letter, order) => (
          <span
            class={["tile", kindOf(letter()), { lacking: props.cards?.[order] === null }]}
            style={{ "--order": order }}
            data-points={letterPoints(letter())}
            data-tile={props.cards?.[order] ?? undefined}
          >
            <span class="letter">{letter()}</span>
          </span>
        )}
      </For>
      <Repeat count={Math.max(0, (props.slots ?? 0) - props.word.length)}>
        {() => <span class="slot" />}
      </Repeat>
    </span>
  );
}
