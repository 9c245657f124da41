/** Packs `lists/` into `dist/dictionaries.json`. The same lists always give the same bytes. */
import { mkdirSync, writeFileSync } from "node:fs";
import { buildFilter } from "./filter.ts";
import { packWords } from "./lexicon.ts";
import { applyChanges, changesIn, firstLists, firstTwinWords, twinWordsAfter } from "./lists.ts";
import { type Built, splicesBetween } from "./splices.ts";
import { BRITISH_VERSIONS, LISTS, type ListName } from "./versions.ts";

function byList<T>(make: (list: ListName) => T): Record<ListName, T> {
  return Object.fromEntries(LISTS.map((list) => [list, make(list)])) as Record<ListName, T>;
}

const lists = firstLists();
const filter = Buffer.from(buildFilter([...lists.words])).toString("base64");
const built: Built = {
  first: { ...byList((list) => packWords(lists[list])), filter },
  revisions: [],
  twinWords: [...firstTwinWords()].join(" "),
};

for (const version of BRITISH_VERSIONS.slice(1)) {
  const before = byList((list) => new Set(lists[list]));
  applyChanges(lists, changesIn(version));
  built.revisions.push({
    added: [...lists.words].filter((word) => !before.words.has(word)),
    splices: byList((list) => splicesBetween(before[list], lists[list])),
    toTwin: splicesBetween(lists.words, [...lists.words, ...twinWordsAfter(version)]),
  });
}

const dist = new URL("../dist/", import.meta.url);
mkdirSync(dist, { recursive: true });
writeFileSync(new URL("dictionaries.json", dist), JSON.stringify(built));
