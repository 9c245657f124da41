/** Every dictionary, compiled into the program. The browser fetches single lists instead. */
import json from "../dist/dictionaries.json" with { type: "json" };
import { extendFilter } from "./filter.ts";
import { Lexicon } from "./lexicon.ts";
import { type Built, spliced } from "./splices.ts";
import { BRITISH_VERSIONS, britishOf, type ListName, VERSIONS, type Version } from "./versions.ts";

const built: Built = json;
const opened = new Map<string, Lexicon>();

function revisionsUpTo(version: Version): Built["revisions"] {
  if (!VERSIONS.includes(version)) throw new RangeError(`This build has no dictionary ${version}`);
  return built.revisions.slice(0, BRITISH_VERSIONS.indexOf(britishOf(version)));
}

/** The splices that turn a British version's words into its twin's. */
export function twinSplices(version: Version): string {
  return revisionsUpTo(version).at(-1)?.toTwin ?? "";
}

export function packedList(version: Version, list: ListName): string {
  const british = revisionsUpTo(version)
    .map(({ splices }) => splices[list])
    .reduce(spliced, built.first[list]);
  const isTwinsWords = list === "words" && version !== britishOf(version);
  return isTwinsWords ? spliced(british, twinSplices(version)) : british;
}

export function lexicon(version: Version, list: ListName = "words"): Lexicon {
  const key = `${version}/${list}`;
  const found = opened.get(key) ?? new Lexicon(packedList(version, list));
  opened.set(key, found);
  return found;
}

/** A removed word stays in the filter, as one more non-word for the lexicon to refuse. */
export function filterBytes(version: Version): Uint8Array<ArrayBuffer> {
  const binary = atob(built.first.filter);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  const later = revisionsUpTo(version).flatMap(({ added }) => added);
  const american = version === britishOf(version) ? [] : built.twinWords.split(" ");
  return extendFilter(bytes.buffer, [...later, ...american]);
}
