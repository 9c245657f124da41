/** Every dictionary, compiled into the program. The browser fetches single lists instead. */
import json from "../dist/dictionaries.json" with { type: "json" };
import { extendFilter } from "./filter.ts";
import { Lexicon } from "./lexicon.ts";
import { type Built, spliced } from "./splices.ts";
import { type ListName, VERSIONS, type Version } from "./versions.ts";

const built: Built = json;
const opened = new Map<string, Lexicon>();

function revisionsUpTo(version: Version): Built["revisions"] {
  const index = VERSIONS.indexOf(version);
  if (index < 0) throw new RangeError(`This build has no dictionary ${version}`);
  return built.revisions.slice(0, index);
}

export function packedList(version: Version, list: ListName): string {
  return revisionsUpTo(version)
    .map(({ splices }) => splices[list])
    .reduce(spliced, built.first[list]);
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
  return extendFilter(bytes.buffer, later);
}
