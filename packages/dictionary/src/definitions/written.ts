/** The model-written files in `definitions/`, whose formats are in the README there. */
import { readFileSync } from "node:fs";
import type { PartOfSpeech, Sense } from "./files.ts";

const ABBREVIATIONS: Record<string, PartOfSpeech> = {
  n: "noun",
  v: "verb",
  adj: "adjective",
  adv: "adverb",
  pron: "pronoun",
  prep: "preposition",
  conj: "conjunction",
  det: "determiner",
  int: "interjection",
};

export function linesOf(name: string): string[] {
  const text = readFileSync(new URL(`../../definitions/${name}`, import.meta.url), "utf8");
  return text.split(/\r?\n/).filter(Boolean);
}

export interface Written {
  /** Likeliest first. A lemma with none is one that WordNet must not define. */
  senses: Sense[];
  /** Where they stand among the word's other parts of speech, and its senses as another's form. */
  place: "alone" | "first" | "last";
}

export function writtenLemmas(): Map<string, Written> {
  const written = new Map<string, Written>();
  for (const line of linesOf("written.txt")) {
    const [, lemma, mark, entry] = /^([a-z]+) (?:([<+]) )?(.+)$/.exec(line) ?? [];
    if (!lemma || !entry) throw new RangeError(`"${line}" in written.txt has no meaning`);
    if (written.has(lemma)) throw new RangeError(`written.txt has "${lemma}" twice`);
    const senses = entry === "-" ? [] : entry.split(" | ").map((text) => senseOf(lemma, text));
    written.set(lemma, { senses, place: mark === "<" ? "first" : mark === "+" ? "last" : "alone" });
  }
  return written;
}

function senseOf(lemma: string, entry: string): Sense {
  const [, abbreviation = "", text] = /^(\w+) (.+)$/.exec(entry) ?? [];
  const partOfSpeech = ABBREVIATIONS[abbreviation];
  if (!partOfSpeech || !text) {
    throw new RangeError(`"${lemma} ${entry}" in written.txt needs a part of speech and a meaning`);
  }
  return { lemma, partOfSpeech, text, source: "model-written" };
}
