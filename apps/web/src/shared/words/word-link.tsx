import type { JSX } from "@solidjs/web";
import { Show } from "solid-js";

/** A played word, which leads to its meaning unless it is masked. */
export function WordLink(props: { word: string }): JSX.Element {
  const meaning = (): string =>
    `https://en.wiktionary.org/wiki/${props.word.toLowerCase()}#English`;
  return (
    <Show when={/^[A-Z]+$/.test(props.word)} fallback={<span class="word">{props.word}</span>}>
      <a
        class="word"
        href={meaning()}
        target="_blank"
        rel="noreferrer"
        title="Meaning on Wiktionary"
      >
        {props.word}
      </a>
    </Show>
  );
}
