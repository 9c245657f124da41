/** Packs `lists/` into `dist/dictionaries.json`. The same lists always give the same bytes. */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { buildFilter } from "./filter.ts";
import { packWords } from "./lexicon.ts";
import { LISTS, type ListName, VERSIONS, type Version } from "./versions.ts";

function readList(version: Version, list: ListName): string[] {
  const text = readFileSync(new URL(`../lists/${version}/${list}.txt`, import.meta.url), "utf8");
  return text.toUpperCase().split(/\s+/).filter(Boolean);
}

function build(version: Version): Record<string, string> {
  const packed = LISTS.map((list) => [list, packWords(readList(version, list))]);
  const filter = Buffer.from(buildFilter(readList(version, "words"))).toString("base64");
  return { ...Object.fromEntries(packed), filter };
}

const dist = new URL("../dist/", import.meta.url);
mkdirSync(dist, { recursive: true });
writeFileSync(
  new URL("dictionaries.json", dist),
  JSON.stringify(Object.fromEntries(VERSIONS.map((version) => [version, build(version)]))),
);
