import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";

const list = (words: string): string[] => words.trim().split(/\s+/);

/** What the library's American list misses. Whole words only, with or without an S. */
const BRITISH = new Set(
  list(`bellend knobhead knobend nobhead tosser minge munter nonce paki wog golliwog coon pikey gyppo
    gippo spaz spazz mong poof poofter battyboy shag shagger slag paedo pedo paedophile pedophile
    gobshite shite bugger clunge nazi hitler kkk`),
);

/** Two words are also read as one, but not where that is likely to be chance, as in "Mo Ng". */
const SHORTEST_COMPOUND = 7;

/** Places, names and words in which the library finds something that is not there. */
const INNOCENT = new Set(
  list(`scunthorpe penistone clitheroe cockburn cockermouth cockfosters cockney cockerel cockatoo
    cockatiel cocktail cockpit cocker cockle hancock hitchcock woodcock peacock babcock alcock
    dickens dickinson dickson dickie sussex essex middlesex wessex arsenal arsene cummings cummins
    cumbria cumberland cumbernauld cumin titchmarsh assisi assam assad analyst annalise anale fagan
    fagin dyker shitake shiitake wankel pissarro prickle prickly pussycat rapeseed analise
    shital kshitij yamashita matsushita kinoshita takeshita morishita fukuda fukuoka fukushima`),
);

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

const LOOKALIKES: Record<string, string> = {
  0: "o",
  1: "i",
  3: "e",
  4: "a",
  5: "s",
  "@": "a",
  $: "s",
};

function isBritishTerm(word: string): boolean {
  const plain = word.replace(/[01345@$]/g, (sign) => LOOKALIKES[sign] ?? sign);
  const forms = [plain, word.replace(/\d+$/, "")];
  return forms.some((form) => BRITISH.has(form) || BRITISH.has(form.replace(/s$/, "")));
}

/** Knows English only. What it misses, an operator can reset. */
export function isOffensive(name: string): boolean {
  const folded = name.normalize("NFKD").replace(/[\p{M}\p{Cf}]/gu, "");
  // Letters set apart, as in "a.b.c", are read together.
  const joined = folded.replace(/(?<=(?:^|[^\p{L}])\p{L})[\s._*-]+(?=\p{L}(?:[^\p{L}]|$))/gu, "");
  const readings = [joined, joined.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")];
  return readings.some((reading) => {
    const words = reading
      .toLowerCase()
      .split(/[\s._,'’-]+/)
      .filter((word) => !INNOCENT.has(word.replace(/\d+$/, "")));
    const pairs = words
      .slice(1)
      .map((word, index) => words[index] + word)
      .filter((pair) => pair.length >= SHORTEST_COMPOUND);
    return matcher.hasMatch(words.join(" ")) || [...words, ...pairs].some(isBritishTerm);
  });
}
