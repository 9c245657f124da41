/** WordNet is American, so it may know a word by another spelling, and it defines in that too. */

const BRITISH_TO_AMERICAN: readonly [RegExp, string][] = [
  [/(?<=..[iy])s(?=e|ing|ation|able)/, "z"],
  [/(?<=..)our/, "or"],
  [/(?<=.[bght])re(?=s?$)/, "er"],
  [/[ao]e(?=..)/, "e"],
  [/(?<=...)ll(?=ed|ing|er|or|ist|ous|en)/, "l"],
  [/(?<=..[aio])l(?=s?$|ment|ful)/, "ll"],
  [/(?<=..)ence/, "ense"],
  [/(?<=..)ogue/, "og"],
  [/mould/, "mold"],
  [/^grey/, "gray"],
  [/^scept/, "skept"],
  [/sulph/, "sulf"],
  [/plough/, "plow"],
];

/** Words such as "colourless" are too long for the list to know. */
const LONG_OR =
  /\b((?:un|dis)?(?:col|flav|fav|hon|behavi|neighb))or(?=less|ful|ing|ed|ab|al|hood)/g;

/** How an American might spell `word`. Most are not words, so check each against a list. */
export function americanSpellings(word: string): string[] {
  return BRITISH_TO_AMERICAN.filter(([british]) => british.test(word)).map(([british, american]) =>
    word.replace(british, american),
  );
}

/** Makes a function that respells a text's American words, where `words` has the British one. */
export function britishSpeller(words: ReadonlySet<string>): (text: string) => string {
  const british = new Map<string, string>();
  for (const word of words) {
    for (const american of americanSpellings(word)) {
      if (!words.has(american)) british.set(american, word);
    }
  }
  return (text) =>
    text.replace(/\b[a-z]{4,9}\b/g, (word) => british.get(word) ?? word).replace(LONG_OR, "$1our");
}
