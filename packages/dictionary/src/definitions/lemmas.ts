/** Which of WordNet's senses of a lemma a player may mean, and how to word them. */
import type { Sense } from "./files.ts";
import { americanSpellings, britishSpeller } from "./spellings.ts";
import { isUnfit, reworded } from "./wording.ts";
import type { Synset, WordNet, WordNetSense } from "./wordnet.ts";

/** The lists, in lower case as WordNet is. */
export type WordLists = Record<"words" | "everyday" | "masked" | "slurs", ReadonlySet<string>>;

export interface Candidate {
  sense: Sense;
  /** The tagged count, with a fraction that orders the senses that were never tagged. */
  weight: number;
  /** Whether the sense was written here, or met at least once in WordNet's tagged corpus. */
  attested: boolean;
}

const FOOD = 13;
const BRITISH = ";r 08879115";
/** The United States, and the topics of baseball and American football. */
const AMERICAN = [";r 09067337", ";c 00472688", ";c 00470726"];
/** Senses that WordNet often puts ahead of the thing itself, such as "mug" as a mugful. */
const SECONDARY =
  /^[^";]*\b(baseball|American football|quantity (contained|that can be held|a \w+ will hold)|(wood|flesh|fur|pelt) of|\d+ \w+ equal)\b/;
/** The usages "disparagement", "obscenity" and "ethnic slur". */
const OFFENSIVE_USAGES = [";u 06730109", ";u 07139048", ";u 06731706"];

const LONGEST = 110;

/** A gloss without its examples, and without later clauses that would make it long. */
function shortened(gloss: string): string {
  const [first = "", ...clauses] = gloss
    .replace(/(^|[;:,]\s*|\s+(?=".*"\s*$))(e\.g\.,? ?)?".*$/, "")
    .replace(/`([^`']*)'/g, "‘$1’")
    // An aside such as "(‘plain’ is often used informally)" is about another word of the synset.
    .replace(/\(‘[^’]*’ (is|are|and) [^)]*\)|; ‘[^’]*’ is [^;]*/g, "")
    .replace(/^informal terms? (?:for|referring to) ([^;]*)/, "$1 (informal)")
    .replace(/\s+/g, " ")
    .split(/;(?![^(]*\))/)
    .map((clause) => clause.trim());
  let text = first;
  for (const clause of clauses) {
    if (!clause || text.length + clause.length > LONGEST) break;
    text += `; ${clause}`;
  }
  return text;
}

export class Lemmas {
  readonly #wordnet: WordNet;
  readonly #lists: WordLists;
  readonly #inBritishSpelling: (text: string) => string;

  constructor(wordnet: WordNet, lists: WordLists) {
    this.#wordnet = wordnet;
    this.#lists = lists;
    this.#inBritishSpelling = britishSpeller(lists.words);
  }

  /** The senses of `lemma` that are fit to show, likeliest first. */
  candidates(lemma: string): Candidate[] {
    const american = americanSpellings(lemma);
    // TOUR is not a spelling of TOR, which is a British word in its own right.
    const others = american.filter((word) => !this.#lists.words.has(word) || word.includes("z"));
    const own = this.#candidatesAs(lemma, lemma, american);
    if (own.length > 0 && !others.some((other) => this.#isFuller(other, lemma))) return own;
    return others.flatMap((spelling) => this.#candidatesAs(lemma, spelling, []));
  }

  /** WordNet may give a British spelling only some of the American one's senses, as with "instil". */
  #isFuller(american: string, british: string): boolean {
    const offsets = this.#wordnet.senses(american).map(({ offset }) => offset);
    const own = this.#wordnet.senses(british);
    return own.length < offsets.length && own.every(({ offset }) => offsets.includes(offset));
  }

  #candidatesAs(lemma: string, spelling: string, american: readonly string[]): Candidate[] {
    // The tagged corpus is American too, so "color" has the counts that "colour" lacks.
    const tagged = american.flatMap((word) => this.#wordnet.senses(word));
    const fit = this.#wordnet
      .senses(spelling)
      .map((own) => ({
        entry:
          tagged.find(({ offset, count }) => offset === own.offset && count > own.count) ?? own,
        synset: this.#wordnet.synset(own),
      }))
      .filter(({ synset }) => this.#isFit(synset));
    const common = fit.filter(({ synset }) => synset.words.includes(spelling));
    // Cheeses and dishes are playable, though WordNet gives them capitals.
    const usable = common.length > 0 ? common : fit.filter(({ synset }) => synset.subject === FOOD);
    return usable
      .map(({ entry, synset }): Candidate => {
        const text = this.#inBritishSpelling(reworded(shortened(synset.gloss)));
        return {
          sense: { lemma, partOfSpeech: entry.partOfSpeech, text, source: "wordnet" },
          weight: weightOf(entry, synset, spelling),
          attested: entry.count > 0,
        };
      })
      .filter(({ sense }) => sense.text !== "")
      .sort((a, b) => b.weight - a.weight);
  }

  #isFit({ gloss, pointers, words }: Synset): boolean {
    const { masked, slurs } = this.#lists;
    const text = gloss.split('"', 1)[0] ?? "";
    return !(
      pointers.some((pointer) => OFFENSIVE_USAGES.includes(pointer)) ||
      isUnfit(text) ||
      (text.toLowerCase().match(/[a-z]+/g) ?? []).some((word) => slurs.has(word)) ||
      words.filter((word) => masked.has(word) || slurs.has(word)).length > 1
    );
  }
}

/** Where counts say nothing, a sense is likelier if this is its usual word, or it is central. */
function weightOf({ count, place }: WordNetSense, synset: Synset, spelling: string): number {
  const { words, pointers, links, gloss } = synset;
  const usual = words[0] === spelling ? 0.2 : 0;
  const british = pointers.includes(BRITISH) ? 0.1 : 0;
  const weight = count + usual + british + Math.min(links, 10) / 50 + 0.45 / place;
  const unlikely = pointers.some((pointer) => AMERICAN.includes(pointer)) || SECONDARY.test(gloss);
  return unlikely ? Math.min(weight, 1) / 3 : weight;
}
