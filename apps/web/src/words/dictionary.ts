import type { Lexicon, Version } from "@wordhand/dictionary";
import type { Refusal } from "@wordhand/engine";
import type { Accessor } from "solid-js";
import { createQuery, type Query } from "../server/query.ts";
import { fetchList } from "./fetch-list.ts";

export interface Dictionary {
  words: Query<Lexicon>;
  /** A refusal as the player should hear it. */
  explain(refusal: Refusal, word: string): string;
}

export function createDictionary(version: Accessor<Version>): Dictionary {
  const words = createQuery(version, (key) => fetchList(key as Version, "words"));
  const american = createQuery(
    () => words.data() && version(),
    (key) => fetchList(key as Version, "american"),
  );
  return {
    words,
    explain: ({ code, detail }, word) =>
      code === "not-a-word" && american.data()?.has(word)
        ? `${word} is the American spelling. Wordhand uses British English.`
        : detail,
  };
}
