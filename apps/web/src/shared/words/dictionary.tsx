import type { JSX } from "@solidjs/web";
import type { Lexicon, Version } from "@wordhand/dictionary";
import type { Refusal } from "@wordhand/engine";
import { type Accessor, Show } from "solid-js";
import { createQuery, type Query } from "../server/query.ts";
import { fetchList } from "./lists.ts";

export interface Dictionary {
  words: Query<Lexicon>;
  /** A refusal as the player should hear it. */
  explain(refusal: Refusal, word: string): string;
  /** The word that an explanation has just called unknown, if it did. */
  unknownIn(explanation: string | undefined): string | undefined;
}

export function createDictionary(version: Accessor<Version>): Dictionary {
  const words = createQuery(version, (key) => fetchList(key as Version, "words"));
  const american = createQuery(
    () => words.data() && version(),
    (key) => fetchList(key as Version, "american"),
  );
  let unknown: { word: string; text: string } | undefined;
  return {
    words,
    explain({ code, detail }, word) {
      if (code !== "not-a-word") return detail;
      const text = american.data()?.has(word)
        ? `${word} is the American spelling. Wordhand uses British English.`
        : detail;
      unknown = { word, text };
      return text;
    },
    unknownIn: (explanation) => (explanation === unknown?.text ? unknown?.word : undefined),
  };
}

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
