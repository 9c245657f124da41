/** The files in `lists/`. Words are lower case there, and upper case everywhere else. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import {
  BRITISH_VERSIONS,
  FIRST_VERSION,
  LISTS,
  type ListName,
  UNVERSIONED_LISTS,
  type Version,
} from "./versions.ts";

export type Lists = Record<ListName, Set<string>>;

export interface Change {
  list: ListName;
  sign: "+" | "-";
  word: string;
}

const FOLDER = new URL("../lists/", import.meta.url);

function linesOf(path: string): string[] {
  return readFileSync(new URL(path, FOLDER), "utf8").split(/\r?\n/).filter(Boolean);
}

function wordsOf(path: string): Set<string> {
  return new Set(linesOf(path).map((word) => word.toUpperCase()));
}

/** The words that no version may add. */
export function slurs(): Set<string> {
  return wordsOf("slurs.txt");
}

export function firstLists(): Lists {
  const entries = LISTS.map((list) => {
    const folder = UNVERSIONED_LISTS.some((name) => name === list) ? "." : FIRST_VERSION;
    return [list, wordsOf(`${folder}/${list}.txt`)];
  });
  return Object.fromEntries(entries) as Lists;
}

export function writtenChange({ list, sign, word }: Change): string {
  return `${list} ${sign}${word.toLowerCase()}`;
}

/** How a version after the first differs from the one before it. */
export function changesIn(version: Version): Change[] {
  return linesOf(`${version}/changes.txt`).map((line) => {
    const [, name, sign, word] = /^(\w+) ([+-])([a-z]+)$/.exec(line) ?? [];
    const list = LISTS.find((known) => known === name);
    if (!list || !word) throw new RangeError(`"${line}" in ${version}/changes.txt is not a change`);
    return { list, sign: sign === "+" ? "+" : "-", word: word.toUpperCase() };
  });
}

export function applyChanges(lists: Lists, changes: readonly Change[]): void {
  for (const { list, sign, word } of changes) lists[list][sign === "+" ? "add" : "delete"](word);
}

export function currentLists(): Lists {
  const lists = firstLists();
  applyChanges(lists, BRITISH_VERSIONS.slice(1).flatMap(changesIn));
  return lists;
}

/** The American spellings that the first twin adds to its British version. */
export function firstTwinWords(): Set<string> {
  return wordsOf("en-GB-US/words.txt");
}

/** Those that a version's twin adds: all that `npm run words` has not since added or removed. */
export function twinWordsAfter(version: Version): Set<string> {
  const words = firstTwinWords();
  const since = BRITISH_VERSIONS.slice(2, BRITISH_VERSIONS.indexOf(version) + 1);
  for (const { list, word } of since.flatMap(changesIn)) {
    if (list === "words") words.delete(word);
  }
  return words;
}

export function nextVersion(): { version: Version; taken: boolean } {
  const version: Version = `en-GB-${BRITISH_VERSIONS.length + 1}`;
  return { version, taken: existsSync(new URL(`${version}/changes.txt`, FOLDER)) };
}

export function writeNextVersion(changes: readonly Change[]): void {
  const folder = new URL(`${nextVersion().version}/`, FOLDER);
  mkdirSync(folder, { recursive: true });
  writeFileSync(new URL("changes.txt", folder), `${changes.map(writtenChange).join("\n")}\n`);
  writeFileSync(new URL("versions.json", FOLDER), `{ "latest": ${BRITISH_VERSIONS.length + 1} }\n`);
}
