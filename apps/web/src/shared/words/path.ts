import type { ListName, Version } from "@wordhand/dictionary";

/** Where a packed list is served. It is cached for good, so the path holds its format version. */
export function listPath(version: Version, list: ListName): string {
  return `/dictionary/1/${version}/${list}.txt`;
}
