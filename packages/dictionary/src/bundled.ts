/** Every dictionary, compiled into the program. The browser fetches single lists instead. */
import built from "../dist/dictionaries.json" with { type: "json" };
import { Lexicon } from "./lexicon.ts";
import type { ListName, Version } from "./versions.ts";

const opened = new Map<string, Lexicon>();

export function packedList(version: Version, list: ListName): string {
  return built[version][list];
}

export function lexicon(version: Version, list: ListName = "words"): Lexicon {
  const key = `${version}/${list}`;
  const found = opened.get(key) ?? new Lexicon(packedList(version, list));
  opened.set(key, found);
  return found;
}

export function filterBytes(version: Version): Uint8Array<ArrayBuffer> {
  const binary = atob(built[version].filter);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}
