import type { Lexicon, Version } from "@wordhand/dictionary";
import type { Refusal } from "@wordhand/engine";
import type { Accessor } from "solid-js";
import { createQuery, type Query } from "../server/query.ts";
import { americanRefusal, fetchList, fetchSpellings } from "./lists.ts";

export interface Dictionary {
  words: Query<Lexicon>;
  /** A refusal as the player should hear it. */
  explain(refusal: Refusal, word: string): string;
  /** The word that an explanation has just called unknown, if it did. */
  unknownIn(explanation: string | undefined): string | undefined;
  /** The playable British spelling that an explanation has just given, if it did. */
  britishIn(explanation: string | undefined): string | undefined;
}

export function createDictionary(version: Accessor<Version>): Dictionary {
  const words = createQuery(version, (key) => fetchList(key as Version, "words"));
  const spellings = createQuery(() => words.data() && "spellings", fetchSpellings);
  let unknown: { word: string; text: string; british?: string } | undefined;
  return {
    words,
    explain({ code, detail }, word) {
      if (code !== "not-a-word") return detail;
      const british = spellings.data()?.[word];
      const text = british ? americanRefusal(word, british) : detail;
      unknown = {
        word,
        text,
        british: british && words.data()?.has(british) ? british : undefined,
      };
      return text;
    },
    unknownIn: (explanation) => (explanation === unknown?.text ? unknown?.word : undefined),
    britishIn: (explanation) => (explanation === unknown?.text ? unknown?.british : undefined),
  };
}
