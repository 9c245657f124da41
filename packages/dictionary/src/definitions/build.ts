/** Writes the newest dictionary's definitions to `dist/definitions/`, for serving as they are. */
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { currentLists, slurs } from "../lists.ts";
import { defineAll } from "./define.ts";
import { addSenses, DEFINITIONS_FOLDER, type DefinitionsFile, definitionsPath } from "./files.ts";

function inLowerCase(words: Iterable<string>): Set<string> {
  return new Set([...words].map((word) => word.toLowerCase()).sort());
}

const { words, everyday, masked } = currentLists();
const defined = defineAll({
  words: inLowerCase(words),
  everyday: inLowerCase(everyday),
  masked: inLowerCase(masked),
  slurs: inLowerCase(slurs()),
});

const files = new Map<string, DefinitionsFile>();
for (const [lowerCase, senses] of defined) {
  const word = lowerCase.toUpperCase();
  const path = definitionsPath(word);
  const file = files.get(path) ?? { senses: [], words: {} };
  files.set(path, file);
  addSenses(file, word, senses);
}

const dist = new URL("../../dist/", import.meta.url);
rmSync(new URL("definitions/", dist), { recursive: true, force: true });
mkdirSync(new URL(DEFINITIONS_FOLDER, dist), { recursive: true });
for (const [path, file] of files) writeFileSync(new URL(`.${path}`, dist), JSON.stringify(file));
