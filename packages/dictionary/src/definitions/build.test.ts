import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { currentLists, firstTwinWords, slurs } from "../lists.ts";
import { definitionsPath, sensesIn } from "./files.ts";

const { words, everyday, masked } = currentLists();
const bytes = (path) => readFileSync(new URL(`../../dist${path}`, import.meta.url));
const paths = new Set([...words].map(definitionsPath));
const files = new Map([...paths].map((path) => [path, JSON.parse(bytes(path).toString())]));
const senses = (word) => sensesIn(files.get(definitionsPath(word)), word);
const texts = [...files.values()].flatMap((file) => file.senses.map(([, , text]) => text));
const isDefined = (word) => senses(word).length > 0;
const share = (list) => [...list].filter(isDefined).length / list.size;

test("every everyday word has a definition, and so do 45% of all words", () => {
  expect([...everyday].filter((word) => !isDefined(word))).toEqual([]);
  expect(share(words)).toBeGreaterThanOrEqual(0.45);
});

test("every word of two or three letters has a definition, unless it is masked", () => {
  const short = [...words].filter((word) => word.length <= 3 && !masked.has(word));
  expect(short.filter((word) => !isDefined(word))).toEqual([]);
});

test("slurs and masked words have no definition, and no definition contains a slur", () => {
  expect([...masked, ...slurs()].filter(isDefined)).toEqual([]);
  const used = new Set(texts.join(" ").toUpperCase().split(/\W+/));
  expect([...slurs()].filter((slur) => used.has(slur))).toEqual([]);
});

test("no sense of any word is coarse, or uses a dated name for people", () => {
  const coarse = /\b(whores?|prostitut|intercourse|copulat|penis|lewd|seductive|promiscu)/i;
  const dated = /\b(Eskimo|American Indian|Moslem|Orient(al)?\b|crippled|retarded)/;
  expect(texts.filter((text) => coarse.test(text) || dated.test(text))).toEqual([]);
});

test("no everyday word leads with a sense that leans on one before it", () => {
  // MATURED shows only the verb, so "to become so" cannot borrow from the adjective.
  const leaning = /^(such an? |that (colour|sound)|to (become so|make one|form one)\b)|in that way/;
  const firsts = [...everyday].map((word) => senses(word)[0].text);
  expect(firsts.filter((text) => leaning.test(text))).toEqual([]);
});

test("an American spelling means what the British one does", () => {
  expect(senses("COLORS")).toEqual(senses("COLOURS"));
  expect(senses("NEIGHBORS")[0]).toMatchObject({ lemma: "neighbour", form: "plural" });
  expect(share(firstTwinWords())).toBeGreaterThan(0.7);
});

test("definitions are in British spelling", () => {
  const american = /\b(colors?|airplanes?|aluminum|jewelry|traveling|mollusks?|centimeters?)\b/;
  expect(texts.filter((text) => american.test(text))).toEqual([]);
});

test("no file is over 15 KB, even uncompressed", () => {
  expect([...paths].filter((path) => bytes(path).length > 15_000)).toEqual([]);
});

test.each([
  ["EXHAUSTED", "past", "exhaust"],
  ["WENT", "past", "go"],
  ["UNDERGONE", "past participle", "undergo"],
  ["GEESE", "plural", "goose"],
  ["CACTI", "plural", "cactus"],
  ["STOPPING", "-ing form", "stop"],
  ["HAPPIEST", "superlative", "happy"],
  ["REALISED", "past", "realise"],
])("%s is the %s of %s", (word, form, lemma) => {
  expect(senses(word)).toContainEqual(expect.objectContaining({ form, lemma }));
});

test.each(["ACHING", "CHOPPING", "DRAWN", "GOING", "PEANUTS"])(
  "%s is a plain form first, though WordNet gives it a sense of its own",
  (word) => expect(senses(word)[0].form).toBeDefined(),
);

test.each([
  ["RATED", "rat"],
  ["SEED", "see"],
  ["SINGED", "sing"],
  ["TOUR", "tor"],
])("%s is not taken for a form of %s", (word, lemma) => {
  expect(senses(word).map((sense) => sense.lemma)).not.toContain(lemma);
});

test.each([
  ["ARE", /form of ‘be’/, /area/],
  ["COLOUR", /what the eye sees/, /\bcolor/],
  ["TURKEY", /bird/, /republic/i],
  ["FAIRY", /magical/, /offensive|homosexual/],
  ["GRASS", /green plant/, /marijuana/],
  ["PRETTY", /pleasing/, /ironically/],
  ["TWINS", /children/, /crystals/],
  ["FELLED", /cut/, /fall/],
  ["CANAL", /waterway/, /Mars/],
  ["HUFFED", /breathe/, /drugs/],
  ["PATENTLY", /unmistakably/, /plain/],
  ["TOYING", /play or fiddle/, /flirt|sex/],
  ["PETTING", /stroke/, /sex|genital/],
  ["PEAKED", /highest point/, /\bill\b/],
  ["HUGGING", /in your arms/, /foreplay/],
  ["OOMPH", /energy/, /sex/],
  ["PEEPERS", /peeps/, /sex/],
  ["SEMINAL", /influential/, /semen/],
  ["AUTISM", /communicates/, /abnormal/],
  ["DISABLED", /condition/, /crippled/],
  ["IGLOO", /Inuit/, /Eskimo/],
  ["GAMER", /video games/, /disabled/],
  ["TEASERS", /puzzle/, /wool/],
  ["GOODS", /for sale/, /moral/],
  ["STRAIGHT", /not bent/, /poker/],
  ["NICKEL", /metal/, /drug/],
  ["PRIMITIVE", /early stage/, /tribal/],
  ["FANNY", /bag/, /organ/],
])("%s leads with the sense that a player means", (word, meant, unmeant) => {
  const shown = senses(word).map(({ text }) => text);
  expect(shown[0]).toMatch(meant);
  expect(shown.join(" ")).not.toMatch(unmeant);
});
