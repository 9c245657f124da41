/**
 * A whole dictionary is half a megabyte of the Worker, even gzipped. So a later version is kept as
 * splices into the packed lists of the one before, which are quick to apply and cost a few bytes.
 */
import { packedEntries } from "./lexicon.ts";
import type { ListName } from "./versions.ts";

/**
 * Splices are text, since a version may have thousands and every start would parse them as JSON.
 * Each says how many characters to keep, how many then to drop, and what goes in their place.
 */
const SPLICE = /(\d+)-(\d+)\+(\w*) /g;

/** What `dist/dictionaries.json` holds. */
export interface Built {
  /** The first version's packed lists, and its filter in base 64. */
  first: Record<ListName | "filter", string>;
  /** Each later version, in order. `toTwin` splices American spellings into its words. */
  revisions: { added: string[]; splices: Record<ListName, string>; toTwin: string }[];
  /** The spellings that the twins add, with spaces between. */
  twinWords: string;
}

export function splicesBetween(before: Iterable<string>, after: Iterable<string>): string {
  const [was, now] = [packedEntries(before), packedEntries(after)];
  let splices = "";
  let kept = 0;
  for (const word of [...new Set([...was.keys(), ...now.keys()])].sort()) {
    const [old, text] = [was.get(word) ?? "", now.get(word) ?? ""];
    if (old === text) {
      kept += old.length;
    } else {
      splices += `${kept}-${old.length}+${text} `;
      kept = 0;
    }
  }
  return splices;
}

export function spliced(packed: string, splices: string): string {
  let result = "";
  let from = 0;
  for (const [, kept, dropped, text] of splices.matchAll(SPLICE)) {
    const to = from + Number(kept);
    result += packed.slice(from, to) + text;
    from = to + Number(dropped);
  }
  return result + packed.slice(from);
}
