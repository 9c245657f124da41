/**
 * Whether a name is abusive. It knows English only, and where it must choose, it lets a disguise
 * through sooner than refuse a real name. What it misses, an operator can reset.
 */
import { DataSet, englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";
import { anySpelling, piecesOf, runsOf } from "./disguises.ts";
import {
  ANYWHERE,
  AS_A_WORD,
  IN_AN_INSULT,
  INNOCENT,
  INSULT_AFTER,
  INSULT_BEFORE,
  PADDING_AFTER,
  PADDING_BEFORE,
  SURNAMES,
  TOO_EAGER,
  WHEN_ALONE,
} from "./rude-words.ts";

const library = new RegExpMatcher({
  ...new DataSet<{ originalWord: string }>()
    .addAll(englishDataset)
    .removePhrasesIf(({ metadata }) => TOO_EAGER.includes(metadata?.originalWord ?? ""))
    .build(),
  ...englishRecommendedTransformers,
});

/** Signs that hide a letter. An underscore hides one only in `ANYWHERE`, since "W_G" is initials. */
const STARS = "*#%?";
const anyOf = (words: readonly string[]): string => `(?:${words.join("|")})`;
const before = `${anyOf([...PADDING_BEFORE, ...INSULT_BEFORE])}{0,3}`;
const after = `(?:${anyOf([...PADDING_AFTER, ...INSULT_AFTER])}s?){0,3}`;
const mild = `${anySpelling([...WHEN_ALONE, ...IN_AN_INSULT], STARS)}s?`;

const INSIDE_A_WORD = new RegExp(anySpelling(ANYWHERE));
const INNOCENT_PART = new RegExp(anyOf(INNOCENT), "gi");
const WHOLE_WORD = new RegExp(
  `^${before}${anyOf([
    `${anySpelling(ANYWHERE, `${STARS}_`)}(?:er|ed|ing?)?`,
    anySpelling(AS_A_WORD, STARS),
    anyOf(INSULT_BEFORE) + mild,
    mild + anyOf(INSULT_AFTER),
  ])}s?${after}$`,
);
const NAME_ALONE = new RegExp(`^${anySpelling(WHEN_ALONE, STARS)}$`);
/** A number that neo-Nazis use as a greeting. */
const HATE_NUMBER = /(?<!\d)14\W?88(?!\d)/;

function hasRudePart(text: string): boolean {
  const words = text.toLowerCase().split(/[\s.,'’_-]+/);
  return words.some((word) => INSIDE_A_WORD.test(word) || library.hasMatch(word));
}

function hasRudeWord(text: string): boolean {
  const pieces = piecesOf(text);
  // A sign may stand for a letter, as in "sh!t", or only keep two apart, as in "s!h!i!t".
  const unsigned = pieces.filter((piece) => /[a-z\d]/.test(piece));
  const runs = new Set([...runsOf(pieces), ...runsOf(unsigned)]);
  // Digits alone are a number, whatever they might spell.
  return [...runs].some((run) => /[a-z]/.test(run) && WHOLE_WORD.test(run));
}

/** `latin` is a name as `inLatinLetters` gives it. */
export function isAbusive(latin: string): boolean {
  if (SURNAMES.includes(latin)) return false;
  const text = latin.replace(INNOCENT_PART, " name ");
  const trimmed = text.toLowerCase().replace(/^\P{L}+|\P{L}+$/gu, "");
  return (
    hasRudePart(text) || hasRudeWord(text) || NAME_ALONE.test(trimmed) || HATE_NUMBER.test(text)
  );
}
