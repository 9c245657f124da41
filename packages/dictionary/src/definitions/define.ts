/** Gives each playable word its few likeliest senses, as itself and as a form of other words. */
import type { Form, PartOfSpeech, Sense } from "./files.ts";
import { inflections } from "./inflections.ts";
import { type Candidate, Lemmas, type WordLists } from "./lemmas.ts";
import { WordNet } from "./wordnet.ts";
import { type Written, writtenLemmas } from "./written.ts";

/** One way to take a word: as one part of speech of one lemma. */
interface Reading {
  partOfSpeech: PartOfSpeech;
  candidates: Candidate[];
  form?: Form;
  weight: number;
}

const MOST_SENSES = 3;
/** How much of its lemma's count a form gets: BUILDING is a noun before it is a form of "build". */
const FORM_SHARE = 0.25;
/** With fewer tags than this, a word's own sense follows its sense as a form of an everyday word. */
const TAGS_TO_LEAD = 4;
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
    for (const reading of ownReadings(lemmas.candidates(lemma), written.get(lemma))) {
      add(lemma, reading);
      const candidates = reading.candidates.filter(({ sense }) => !IS_FORM.test(sense.text));
      if (candidates.length === 0) continue;
      const forms = inflections(lemma, reading.partOfSpeech, isWord);
      for (const [form, words] of Object.entries(forms) as [Form, string[]][]) {
        const asForm = { ...reading, candidates, form, weight: reading.weight * FORM_SHARE };
        for (const word of words) if (word !== lemma) add(word, asForm);
      }
    }
  }

  const defined = new Map<string, Sense[]>();
  for (const [word, found] of readings) {
    const own = written.get(word);
    const senses =
      own?.place === "alone"
        ? own.senses
        : likeliest(withoutObscure(ranked(found, own, lists.everyday), lists.everyday));
    if (senses.length > 0 && !lists.masked.has(word)) defined.set(word, senses);
  }
  return defined;
}

/** A lemma's reading for each part of speech. What is written for one replaces WordNet's. */
function ownReadings(candidates: Candidate[], written: Written | undefined): Reading[] {
  if (written?.senses.length === 0) return [];
  const fromWordNet = byPartOfSpeech(candidates).map((reading) => ({
    ...reading,
    weight: reading.weight * verbShare(reading),
  }));
  if (!written) return fromWordNet;

  const top = Math.max(0.5, ...fromWordNet.map(({ weight }) => weight));
  const weight = written.place === "last" ? top / 4 : top * 1.1;
  const own = byPartOfSpeech(written.senses.map((sense) => ({ sense, weight, attested: true })));
  const others = fromWordNet.filter(
    (reading) => !own.some(({ partOfSpeech }) => partOfSpeech === reading.partOfSpeech),
  );
  return [
    ...own.map((reading, index) => ({ ...reading, weight: weight * 0.9 ** index })),
    // A part of speech that is not shown still explains the lemma's forms, such as FANNED.
    ...others.map((reading) =>
      written.place === "alone" ? { ...reading, weight: top / 100 } : reading,
    ),
  ];
}

/** Whole numbers are counts, which add up. The fractions only break ties. */
function byPartOfSpeech(all: Candidate[]): Reading[] {
  return [...new Set(all.map(({ sense }) => sense.partOfSpeech))].map((partOfSpeech) => {
    const candidates = all.filter(({ sense }) => sense.partOfSpeech === partOfSpeech);
    const counts = candidates.map(({ weight }, index) =>
      index === 0 ? weight : Math.floor(weight),
    );
    return { partOfSpeech, candidates, weight: counts.reduce((sum, count) => sum + count) };
  });
}

/** Verbs were tagged in twice as much text, and "coat with soot" should follow the noun. */
function verbShare({ partOfSpeech, candidates: [first] }: Reading): number {
  if (partOfSpeech !== "verb") return 1;
  return first?.sense.text.includes(first.sense.lemma) ? 0.26 : 0.5;
}

/**
 * A word's readings, likeliest first. WordNet lists TOYING and PEEPERS for senses that their lemmas
 * lack, so unless such a sense is common or written, the plain form of an everyday word leads.
 */
function ranked(
  found: readonly Reading[],
  written: Written | undefined,
  everyday: ReadonlySet<string>,
): Reading[] {
  const tier = ({ form, weight, partOfSpeech, candidates: [first] }: Reading): number => {
    if (!form) {
      if (written?.place === "first") return 0;
      return weight >= TAGS_TO_LEAD ? 1 : 2;
    }
    if (!everyday.has(first?.sense.lemma ?? "")) return 3;
    // A word in -er is as likely to be someone who does a thing, so there the counts decide.
    return partOfSpeech === "adjective" && weight < 1 ? 2 : 1;
  };
  // "Adverb form of quick" is only for words that nothing else explains.
  const direct = found.filter(({ form }) => form !== "adverb form" && form !== "noun form");
  return (direct.length > 0 ? direct : found).toSorted(
    (a, b) => tier(a) - tier(b) || b.weight - a.weight,
  );
}

/**
 * After its first, an everyday lemma shows only attested senses. The rest are where WordNet keeps
 * its slang and jargon: a nickel is also five dollars' worth of a drug.
 */
function withoutObscure(readings: readonly Reading[], everyday: ReadonlySet<string>): Reading[] {
  const leading = readings[0]?.candidates[0];
  const isShown = (candidate: Candidate): boolean =>
    candidate === leading || candidate.attested || !everyday.has(candidate.sense.lemma);
  return readings
    .map((reading) => ({ ...reading, candidates: reading.candidates.filter(isShown) }))
    .filter(({ candidates }) => candidates.length > 0);
}

/** The first sense of each likely reading, and then further senses while there is room. */
function likeliest(readings: readonly Reading[]): Sense[] {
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
