import type { Lexicon, Version } from "@wordhand/dictionary";
import type { Refusal } from "@wordhand/engine";
import type { Accessor } from "solid-js";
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
