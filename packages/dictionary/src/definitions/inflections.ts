/** English inflection: rules for regular words, and `irregular.txt` for the rest. */
import type { Form, PartOfSpeech } from "./files.ts";
import { linesOf } from "./written.ts";

type Inflections = Partial<Record<Form, string[]>>;

const IRREGULAR_COLUMNS: Record<string, readonly Form[]> = {
  noun: ["plural"],
  verb: ["past", "past participle", "present"],
  adjective: ["comparative", "superlative"],
};

const irregular = new Map<string, Inflections>();
for (const line of linesOf("irregular.txt")) {
  const [partOfSpeech = "", lemma, ...columns] = line.split(" ");
  const forms = columns.map((words, i) => [IRREGULAR_COLUMNS[partOfSpeech]?.[i], words.split("/")]);
  irregular.set(`${partOfSpeech} ${lemma}`, Object.fromEntries(forms));
}

/** A verb such as "outrun" inflects as its last part does. */
const VERB_PREFIX = /^(re|under|un|mis|out|over|up|be|fore?|with|inter|in|pre|by|off)(?=..)/;

/** Plurals from Latin, Greek and French, and of compounds. The word list says which are real. */
const OTHER_PLURALS: readonly [RegExp, string][] = [
  [/(?<=...)us$/, "i"],
  [/(?<=...)um$/, "a"],
  [/(?<=...[dnr])on$/, "a"],
  [/(?<=...)a$/, "ae"],
  [/(?<=..m)a$/, "ata"],
  [/(?<=.[sx])is$/, "es"],
  [/(?<=...)[ei]x$/, "ices"],
  [/eau$/, "eaux"],
  [/man$/, "men"],
  [/(?<=(wi|li|kni))fe$/, "ves"],
  [/(?<=(l|ea|oa|ar|oo))f$/, "ves"],
  [/foot$/, "feet"],
  [/tooth$/, "teeth"],
  [/(?<=[lm])ouse$/, "ice"],
];

function withS(lemma: string): string[] {
  if (/[^aeiou]y$/.test(lemma)) return [`${lemma.slice(0, -1)}ies`];
  if (/(ch|o)$/.test(lemma)) return [`${lemma}s`, `${lemma}es`];
  if (/[aeiou]z$/.test(lemma)) return [`${lemma}es`, `${lemma}zes`];
  return [/([sxz]|sh)$/.test(lemma) ? `${lemma}es` : `${lemma}s`];
}

function withEnding(lemma: string, ending: "ed" | "er" | "est" | "ing"): string[] {
  const cut = lemma.slice(0, -1);
  if (ending === "ing") {
    if (lemma.endsWith("ie")) return [`${lemma.slice(0, -2)}ying`];
    if (/^be$|[eoy]e$|^(si|swi)nge$/.test(lemma)) return [`${lemma}ing`];
    if (lemma.endsWith("e")) return [`${cut}ing`, `${lemma}ing`];
  }
  if (lemma.endsWith("e")) return [cut + ending];
  if (/[^aeiou]y$/.test(lemma) && ending !== "ing") return [`${cut}i${ending}`];
  if (lemma.endsWith("c")) return [`${lemma}k${ending}`, lemma + ending];
  const doubled = lemma + lemma.slice(-1) + ending;
  // One short syllable always doubles, so RATED is not from "rat". Longer words go by stress.
  if (/^(s?qu|y?[^aeiouy]*)[aeiouy][^aeiouswxy]$/.test(lemma)) return [doubled];
  return /[aeiou][^aeiouwxy]$/.test(lemma) ? [lemma + ending, doubled] : [lemma + ending];
}

function irregularVerb(lemma: string, isWord: (word: string) => boolean): Inflections {
  const listed = irregular.get(`verb ${lemma}`);
  const prefix = VERB_PREFIX.exec(lemma)?.[0];
  if (listed || !prefix) return listed ?? {};
  const forms = Object.entries(irregular.get(`verb ${lemma.slice(prefix.length)}`) ?? {})
    .map(([form, words]) => [form, words.map((word) => prefix + word).filter(isWord)] as const)
    .filter(([, words]) => words.length > 0);
  return Object.fromEntries(forms);
}

/** The forms that `lemma` may have. Some are not words, so check each against a list. */
export function inflections(
  lemma: string,
  partOfSpeech: PartOfSpeech,
  isWord: (word: string) => boolean,
): Inflections {
  if (partOfSpeech === "verb") {
    return {
      present: withS(lemma),
      past: withEnding(lemma, "ed"),
      "-ing form": withEnding(lemma, "ing"),
      ...irregularVerb(lemma, isWord),
    };
  }
  const listed = irregular.get(`${partOfSpeech} ${lemma}`);
  if (partOfSpeech === "noun") {
    const others = OTHER_PLURALS.filter(([ending]) => ending.test(lemma));
    return listed ?? { plural: [...withS(lemma), ...others.map((rule) => lemma.replace(...rule))] };
  }
  if (partOfSpeech !== "adjective") return {};
  const superlative = withEnding(lemma, "est");
  // Without a superlative, a word in -er is likelier to be someone who does a thing.
  const graded = superlative.some(isWord) || /^.{6,}y$/.test(lemma);
  const stem = lemma.replace(/(?<=[^aeiou].*[^aeiou])y$/, "i");
  return {
    ...(graded && { comparative: withEnding(lemma, "er"), superlative }),
    "adverb form": [
      stem
        .replace(/(?<=[bp])le$/, "")
        .replace(/ic$/, "ical")
        .replace(/ll$/, "l"),
    ].map((start) => `${start}ly`),
    "noun form": [`${stem}ness`],
    ...listed,
  };
}
