import type { JSX } from "@solidjs/web";
import { children, createSignal, Show } from "solid-js";

/** The word whose meaning is on show. The app has one sheet, which outlasts the word's own screen. */
export const [shownWord, showMeaning] = createSignal<string>();

/** A dialog says that it has closed a moment late, by when another word may be on show. */
export function hideMeaning(word: string): void {
  showMeaning((shown) => (shown === word ? undefined : shown));
}

interface WordProps {
  word: string;
  /** Whether it is still being spelt, and so has no meaning to show. */
  unfinished?: boolean;
  /** Draws the word in place of its text, as tiles for instance. */
  children?: JSX.Element;
}

/** A word that opens its meaning when it is tapped, unless it is masked. */
export function Word(props: WordProps): JSX.Element {
  const isDrawn = "children" in props;
  const kind = isDrawn ? "drawn-word" : "word";
  // Drawn once, so that tiles keep their elements, and their motion, as the word is finished.
  const drawing = children(() => props.children);
  const face = (): JSX.Element => [
    <span class={{ "sr-only": isDrawn }} translate="no">
      {props.word}
    </span>,
    drawing(),
  ];
  return (
    <Show
      when={!props.unfinished && /^[A-Z]+$/.test(props.word)}
      fallback={<span class={kind}>{face()}</span>}
    >
      <button
        type="button"
        class={kind}
        title="What does it mean?"
        aria-haspopup="dialog"
        onClick={() => showMeaning(props.word)}
      >
        {face()}
      </button>
    </Show>
  );
}
