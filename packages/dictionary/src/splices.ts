/**
 * A whole dictionary is half a megabyte of the Worker, even gzipped. So a later version is kept as
 * splices into the packed lists of the one before, which are quick to apply and cost a few bytes.
 */
import { packedEntries } from "./lexicon.ts";
import type { ListName } from "./versions.ts";

/** Replaces `length` characters at an offset in the earlier text. */
interface Splice {
  at: number;
  length: number;
  text: string;
}

/** What `dist/dictionaries.json` holds. */
export interface Built {
  /** The first version's packed lists, and its filter in base 64. */
  first: Record<ListName | "filter", string>;
  /** Each later version, in order. */
  revisions: { added: string[]; splices: Record<ListName, Splice[]> }[];
}

export function splicesBetween(before: Iterable<string>, after: Iterable<string>): Splice[] {
  const [was, now] = [packedEntries(before), packedEntries(after)];
  const splices: Splice[] = [];
  let at = 0;
  for (const word of [...new Set([...was.keys(), ...now.keys()])].sort()) {
    const [old, text] = [was.get(word) ?? "", now.get(word) ?? ""];
    if (old !== text) splices.push({ at, length: old.length, text });
    at += old.length;
  }
  return splices;
}

export function spliced(packed: string, splices: readonly Splice[]): string {
  let result = "";
  let from = 0;
  for (const { at, length, text } of splices) {
    result += packed.slice(from, at) + text;
    from = at + length;
  }
  return result + packed.slice(from);
}
