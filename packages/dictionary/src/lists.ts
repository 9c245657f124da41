/** The files in `lists/`. Words are lower case there, and upper case everywhere else. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import {
  FIRST_VERSION,
  LISTS,
  type ListName,
  UNVERSIONED_LISTS,
  VERSIONS,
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
  applyChanges(lists, VERSIONS.slice(1).flatMap(changesIn));
  return lists;
}

export function nextVersion(): { version: Version; taken: boolean } {
  const version: Version = `en-GB-${VERSIONS.length + 1}`;
  return { version, taken: existsSync(new URL(`${version}/changes.txt`, FOLDER)) };
}

export function writeNextVersion(changes: readonly Change[]): void {
  const folder = new URL(`${nextVersion().version}/`, FOLDER);
  mkdirSync(folder, { recursive: true });
  writeFileSync(new URL("changes.txt", folder), `${changes.map(writtenChange).join("\n")}\n`);
  writeFileSync(new URL("versions.json", FOLDER), `{ "latest": ${VERSIONS.length + 1} }\n`);
}
