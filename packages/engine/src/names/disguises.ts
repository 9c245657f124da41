/** Seeing through the ways in which a word is disguised. */
import { resolveConfusablesTransformer } from "obscenity";

const confusables = resolveConfusablesTransformer();

/** What is typed in place of a letter. */
// biome-ignore format: a table
const STAND_INS: Record<string, string> = {
  a: "4@", b: "8", c: "(<", e: "3", f: "ꜰ", g: "69", i: "1!ı", l: "1ı", o: "0", s: "5$", t: "7+",
  u: "v",
};

/** A word, a number, or one sign. A capital begins a new word, except as in "McCoon". */
const PIECE = /(?:Ma?c)?[A-Z]?[a-zı]+|[A-Z]+(?![a-zı])|\d+|\P{ASCII}(?<=\p{L})|[!#$%(*+<?@_]/gu;
const LONGEST_RUN = 30;

/** A name without accents, and with Latin letters in place of those that look like them. */
export function inLatinLetters(name: string): string {
  const bare = name.normalize("NFKD").replace(/[\p{M}\p{Cf}]/gu, "");
  return bare.replace(/\P{ASCII}/gu, (sign) => {
    const code = sign.codePointAt(0) ?? 0;
    const latin = String.fromCodePoint(confusables.transform(code) ?? code);
    // Reading б as 6, and then 6 as G, would find rude words in names such as Гліб.
    if (/\d/.test(latin)) return sign;
    // An upright stroke may be meant as I or as L, so it becomes "ı", which stands for both.
    return latin.replace(/l/i, "ı");
  });
}

/**
 * A pattern for any of some words, however their letters are repeated or stood in for. Each of
 * the `blanks`, such as `*`, may also hide any letter but the first.
 */
export function anySpelling(words: readonly string[], blanks = ""): string {
  const spell = (letter: string, at: number): string => {
    const typed = `[${letter}${STAND_INS[letter] ?? ""}]+`;
    return blanks && at > 0 ? `(?:${typed}|[${blanks}])` : typed;
  };
  return `(?:${words.map((word) => [...word].map(spell).join("")).join("|")})`;
}

/** The pieces of a name that is in Latin letters, in lower case. Spaces and dots are dropped. */
export function piecesOf(latin: string): string[] {
  // The S of "Sam's hits" belongs to no other word.
  const pieces = latin.replace(/(?<=[a-z]{2})['’]s\b/g, "").match(PIECE) ?? [];
  return pieces.map((piece) => piece.toLowerCase());
}

/** Every run of neighbouring pieces, joined. A word that was split up is one of them. */
export function runsOf(pieces: readonly string[]): string[] {
  return pieces.flatMap((_, start) => {
    const runs: string[] = [];
    let run = "";
    for (const piece of pieces.slice(start)) {
      run += piece;
      if (run.length > LONGEST_RUN) break;
      runs.push(run);
    }
    return runs;
  });
}
