import { britishOf, Lexicon, type ListName, spliced, type Version } from "@wordhand/dictionary";
import { FOR_GOOD, fetchCached } from "../server/cache.ts";

/** Where a packed list is served. It is cached for good, so the path holds its format version. */
export function listPath(version: Version, list: ListName): string {
  return `/dictionary/1/${britishOf(version)}/${list}.txt`;
}

/** Where the splices are that add American spellings to a version's words. */
export function twinPath(version: Version): string {
  return `/dictionary/1/${britishOf(version)}/both-spellings.txt`;
}

/** Both kinds of file start with a digit, which a page sent in their place would not. */
function download(path: string): Promise<string> {
  const load = async (): Promise<string> => {
    const text = await fetch(path, { priority: "low" })
      .then((response) => (response.ok ? response.text() : ""))
      .catch(() => "");
    if (/^\d/.test(text)) return text;
    throw new Error("The dictionary could not be loaded. Check your connection.");
  };
  return fetchCached(path, load, FOR_GOOD);
}

/** A word list, downloaded once. A download that fails is tried afresh on the next call. */
export function fetchList(version: Version, list: ListName): Promise<Lexicon> {
  const load = async (): Promise<Lexicon> => {
    const british = download(listPath(version, list));
    if (list !== "words" || version === britishOf(version)) return new Lexicon(await british);
    return new Lexicon(spliced(...(await Promise.all([british, download(twinPath(version))]))));
  };
  return fetchCached(`${version}/${list}`, load, FOR_GOOD);
}

/** The British spelling of each American one. */
export async function fetchSpellings(): Promise<Partial<Record<string, string>>> {
  const list = await import("@wordhand/dictionary/lists/spellings.json", {
    with: { type: "json" },
  });
  return list.default;
}

export function americanRefusal(word: string, british: string): string {
  return `${word} is the American spelling of ${british}.`;
}
