import versions from "../lists/versions.json" with { type: "json" };

export type Version = `en-GB-${number}`;

/** The version whose lists are written out in full. Each later one is a set of changes. */
export const FIRST_VERSION: Version = "en-GB-1";

/** Every dictionary that a deal may pin, oldest first. A version is never edited or removed. */
export const VERSIONS: readonly Version[] = Array.from(
  { length: versions.latest },
  (_, index): Version => `en-GB-${index + 1}`,
);

/** The version that new deals use. */
export const CURRENT_VERSION: Version = `en-GB-${versions.latest}`;

/** The lists that are the same in every version. Only those of their words that are everyday count. */
export const UNVERSIONED_LISTS = ["crown", "seldom"] as const;

/** The lists of a version that are packed for searching. */
export const LISTS = ["words", "everyday", "american", "masked", ...UNVERSIONED_LISTS] as const;
export type ListName = (typeof LISTS)[number];
