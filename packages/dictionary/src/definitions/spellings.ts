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

/** For what the list cannot show: words that are too long for it, or that follow no rule above. */
const RESPELLINGS: readonly [RegExp, string][] = [
  [/(col|flav|fav|hon|behavi|neighb|hum)or(?=less|ful|ing|ed|ab|al|hood|it|s\b)/g, "$1our"],
  [/(trave|signa|shrive|unrave|remode|spira|swive|counse)l(?=ed|ing|er|or)/g, "$1ll"],
  [/(centi|milli|kilo)meter/g, "$1metre"],
  [/(diarrh|gonorrh|\b)(?=ea\b|esophag)/g, "$1o"],
  [/\bair(?=plane|foil)/g, "aero"],
  [/\bpractic(?=ed|ing)/g, "practis"],
  [/\baluminum/g, "aluminium"],
  [/\bax\b/g, "axe"],
  [/\bcozy/g, "cosy"],
  [/\bjewelry/g, "jewellery"],
  [/\bmaneuver(?=s?\b)/g, "manoeuvre"],
  [/\bmollusk/g, "mollusc"],
  [/(?<=\b(pneumatic|automobile|rubber|flat) )tire/g, "tyre"],
  [/\bwillful/g, "wilful"],
];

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
    RESPELLINGS.reduce(
      (respelt, rule) => respelt.replace(...rule),
      text.replace(/\b[a-z]{4,9}\b/g, (word) => british.get(word) ?? word),
    );
}
