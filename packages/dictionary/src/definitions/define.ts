/** Gives each playable word its few likeliest senses, as itself and as a form of other words. */
import type { Form, Sense } from "./files.ts";
import { inflections } from "./inflections.ts";
import { type Candidate, Lemmas, type WordLists } from "./lemmas.ts";
import { WordNet } from "./wordnet.ts";
import { type Written, writtenLemmas } from "./written.ts";

/** One way to take a word: as one part of speech of one lemma. */
interface Reading {
  candidates: Candidate[];
  form?: Form;
  weight: number;
}

const MOST_SENSES = 3;
/** How much of its lemma's count a form gets: BUILDING is a noun before it is a form of "build". */
const FORM_SHARE = 0.25;
/** A sense that is used this much less than the first is left out. */
const RAREST_SHARE = 1 / 20;
/** A written sense that is itself a form has none: LAYS has nothing to do with "past of lie". */
const IS_FORM = /^(past|plural) of \w+:/;

/** The senses of every word that has any, by lower-case word. */
export function defineAll(lists: WordLists): Map<string, Sense[]> {
  const lemmas = new Lemmas(new WordNet(), lists);
  const written = writtenLemmas();
  const isWord = (word: string): boolean => lists.words.has(word);
  const readings = new Map<string, Reading[]>();
  const add = (word: string, reading: Reading): void => {
    if (isWord(word)) readings.set(word, [...(readings.get(word) ?? []), reading]);
  };

  for (const lemma of lists.words) {
    if (lists.masked.has(lemma)) continue;
    const candidates = withWritten(lemmas.candidates(lemma), written.get(lemma));
    for (const partOfSpeech of new Set(candidates.map(({ sense }) => sense.partOfSpeech))) {
      const reading = readingOf(
        candidates.filter(({ sense }) => sense.partOfSpeech === partOfSpeech),
      );
      add(lemma, { ...reading, weight: reading.weight * ownShare(reading) });
      const inflecting = reading.candidates.filter(({ sense }) => !IS_FORM.test(sense.text));
      if (inflecting.length === 0) continue;
      const asForm = { candidates: inflecting, weight: reading.weight * FORM_SHARE };
      for (const [form, words] of Object.entries(inflections(lemma, partOfSpeech, isWord))) {
        for (const word of words.filter((other) => other !== lemma)) {
          add(word, { ...asForm, form: form as Form });
        }
      }
    }
  }

  const defined = new Map<string, Sense[]>();
  for (const [word, found] of readings) {
    const own = written.get(word);
    const senses = own && !own.added ? own.senses : likeliest(found);
    if (senses.length > 0 && !lists.masked.has(word)) defined.set(word, senses);
  }
  return defined;
}

/** Whole numbers are counts, which add up. The fractions only break ties. */
function readingOf(candidates: Candidate[]): Reading {
  const counts = candidates.map(({ weight }, index) => (index === 0 ? weight : Math.floor(weight)));
  return { candidates, weight: counts.reduce((sum, count) => sum + count) };
}

/** Verbs were tagged in twice as much text, and "coat with soot" should follow the noun. */
function ownShare({ candidates: [first] }: Reading): number {
  if (first?.sense.partOfSpeech !== "verb") return 1;
  return first.sense.text.includes(first.sense.lemma) ? 0.26 : 0.5;
}

/** WordNet still supplies the parts of speech that are not written, for the lemma's forms. */
function withWritten(candidates: Candidate[], written: Written | undefined): Candidate[] {
  if (!written) return candidates;
  if (written.senses.length === 0) return [];
  const top = candidates[0]?.weight ?? 0.5;
  const replaced = new Set(written.senses.map(({ partOfSpeech }) => partOfSpeech));
  const others = candidates.filter(({ sense }) => !replaced.has(sense.partOfSpeech));
  return [
    ...written.senses.map((sense) => ({ sense, weight: written.added ? top / 2 : top })),
    ...(written.added ? others : others.map(({ sense }) => ({ sense, weight: top / 100 }))),
  ];
}

/** The first sense of each likely reading, and then further senses while there is room. */
function likeliest(found: readonly Reading[]): Sense[] {
  // "Adverb form of quick" is only for words that nothing else explains.
  const direct = found.filter(({ form }) => form !== "adverb form" && form !== "noun form");
  const readings = (direct.length > 0 ? direct : [...found]).sort((a, b) => b.weight - a.weight);
  const least = (readings[0]?.weight ?? 0) * RAREST_SHARE;
  const likely = readings
    // A word's own meaning stays beside a far commoner form: ROSE is a flower as well as a past.
    .filter(({ weight, form }) => weight >= least || (!form && readings[0]?.form))
    .slice(0, MOST_SENSES);
  const further = likely
    .flatMap(({ candidates: [first, ...rest] }) =>
      rest.filter(({ weight }) => weight >= Math.max(least, (first?.weight ?? 0) * RAREST_SHARE)),
    )
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MOST_SENSES - likely.length);
  return likely.flatMap(({ candidates, form }) =>
    candidates
      .filter((candidate, index) => index === 0 || further.includes(candidate))
      .map(({ sense }) => (form ? { ...sense, form } : sense)),
  );
}
