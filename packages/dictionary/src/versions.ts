/** Every dictionary that a deal may pin. A version is never edited or removed. */
export const VERSIONS = ["en-GB-1"] as const;
export type Version = (typeof VERSIONS)[number];

/** The version that new deals use. */
export const CURRENT_VERSION: Version = "en-GB-1";

/** The lists of a version that are packed for searching. */
export const LISTS = ["words", "everyday", "american", "masked"] as const;
export type ListName = (typeof LISTS)[number];
