import { Lexicon, type ListName, type Version } from "@wordhand/dictionary";

/** Where a packed list is served. It is cached for good, so the path holds its format version. */
export function listPath(version: Version, list: ListName): string {
  return `/dictionary/1/${version}/${list}.txt`;
}

const requests = new Map<string, Promise<Lexicon>>();

async function download(path: string): Promise<Lexicon> {
  const text = await fetch(path, { priority: "low" })
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
  if (text.startsWith("0")) return new Lexicon(text);
  requests.delete(path);
  throw new Error("The dictionary could not be loaded. Check your connection.");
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

/** A word list, downloaded once. A download that fails is tried afresh on the next call. */
export function fetchList(version: Version, list: ListName): Promise<Lexicon> {
  const path = listPath(version, list);
  const request = requests.get(path) ?? download(path);
  requests.set(path, request);
  return request;
}
