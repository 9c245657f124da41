/** The format of the static files that hold definitions, for the build and for their readers. */

export const PARTS_OF_SPEECH = [
  "noun",
  "verb",
  "adjective",
  "adverb",
  "pronoun",
  "preposition",
  "conjunction",
  "determiner",
  "interjection",
] as const;
export type PartOfSpeech = (typeof PARTS_OF_SPEECH)[number];

/** How a word is made from its lemma. Each reads well before "of": "past of exhaust". */
export const FORMS = [
  "plural",
  "present",
  "past",
  "past participle",
  "-ing form",
  "comparative",
  "superlative",
  "adverb form",
  "noun form",
] as const;
export type Form = (typeof FORMS)[number];

export const SOURCES = ["wordnet", "model-written"] as const;

export interface Sense {
  /** The word, in lower case, that `partOfSpeech` and `text` describe. */
  lemma: string;
  partOfSpeech: PartOfSpeech;
  text: string;
  source: (typeof SOURCES)[number];
  /** Absent where the word is its own lemma. */
  form?: Form;
}

/** A lemma's forms share a file, so each of its senses is written once and referred to by index. */
export interface DefinitionsFile {
  senses: [lemma: string, partOfSpeech: number, text: string, source: number][];
  words: Record<string, (number | [sense: number, form: number])[]>;
}

/** The number is the format's version, which covers the lists above and the choice of file. */
export const DEFINITIONS_FOLDER = "definitions/1";
const FILE_COUNT = 768;

/** Where the upper-case `word` is defined, if anywhere. A file is there for every word. */
export function definitionsPath(word: string): string {
  const stem = word.replace(/(?<=...)(I?E?[DS]|ING|[EY])$/, "").replace(/(.)\1$/, "$1");
  let hash = 0;
  for (const letter of stem) hash = (hash * 131 + letter.charCodeAt(0)) % 1_000_003;
  return `/${DEFINITIONS_FOLDER}/${hash % FILE_COUNT}.json`;
}

export function addSenses(file: DefinitionsFile, word: string, senses: readonly Sense[]): void {
  file.words[word] = senses.map(({ lemma, partOfSpeech, text, source, form }) => {
    let index = file.senses.findIndex((known) => known[0] === lemma && known[2] === text);
    if (index < 0) {
      index = file.senses.length;
      file.senses.push([
        lemma,
        PARTS_OF_SPEECH.indexOf(partOfSpeech),
        text,
        SOURCES.indexOf(source),
      ]);
    }
    return form ? [index, FORMS.indexOf(form)] : index;
  });
}

/** The senses of the upper-case `word`, likeliest first. */
export function sensesIn(file: DefinitionsFile, word: string): Sense[] {
  return (file.words[word] ?? []).map((entry) => {
    const [index, form] = typeof entry === "number" ? [entry] : entry;
    const [lemma, partOfSpeech, text, source] = itemAt(file.senses, index);
    return {
      lemma,
      partOfSpeech: itemAt(PARTS_OF_SPEECH, partOfSpeech),
      text,
      source: itemAt(SOURCES, source),
      ...(form !== undefined && { form: itemAt(FORMS, form) }),
    };
  });
}

function itemAt<T>(items: readonly T[], index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError("The definitions file is damaged");
  return item;
}
