/** Writes the newest dictionary's definitions to `dist/definitions/`, for serving as they are. */
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import spellings from "../../lists/spellings.json" with { type: "json" };
import { currentLists, firstTwinWords, slurs } from "../lists.ts";
import { defineAll } from "./define.ts";
import { addSenses, DEFINITIONS_FOLDER, type DefinitionsFile, definitionsPath } from "./files.ts";

function inLowerCase(words: Iterable<string>): Set<string> {
  return new Set([...words].map((word) => word.toLowerCase()).sort());
}

const { words, everyday, masked } = currentLists();
const twinWords = firstTwinWords();
const american = Object.entries(spellings).filter(([word]) => twinWords.has(word));
const defined = defineAll({
  // A British spelling may be too long to play, as NEIGHBOURS is, and still lend its meaning.
  words: inLowerCase([...words, ...american.map(([, british]) => british)]),
  everyday: inLowerCase(everyday),
  masked: inLowerCase(masked),
  slurs: inLowerCase(slurs()),
});

const files = new Map<string, DefinitionsFile>();
const definedAs = new Map([...american, ...[...words].map((word) => [word, word] as const)]);
for (const [word, spelling] of [...definedAs].sort()) {
  const path = definitionsPath(word);
  const file = files.get(path) ?? { senses: [], words: {} };
  files.set(path, file);
  const senses = defined.get(spelling.toLowerCase());
  if (senses && !masked.has(word)) addSenses(file, word, senses);
}

const dist = new URL("../../dist/", import.meta.url);
rmSync(new URL("definitions/", dist), { recursive: true, force: true });
mkdirSync(new URL(DEFINITIONS_FOLDER, dist), { recursive: true });
for (const [path, file] of files) writeFileSync(new URL(`.${path}`, dist), JSON.stringify(file));
