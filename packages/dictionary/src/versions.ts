import versions from "../lists/versions.json" with { type: "json" };

/** A dictionary's id. Nothing outside this package should take one apart. */
export type Version = `en-GB-${number}` | `en-GB-US-${number}`;

/** The version whose lists are written out in full. Each later one is a set of changes. */
export const FIRST_VERSION: Version = "en-GB-1";

/** The versions that take British spellings alone, oldest first. */
export const BRITISH_VERSIONS: readonly Version[] = Array.from(
  { length: versions.latest },
  (_, index): Version => `en-GB-${index + 1}`,
);

/** The newest of them. */
export const CURRENT_VERSION: Version = `en-GB-${versions.latest}`;

/** Each version after the first has a twin, which differs only in taking American spellings too. */
function withAmerican(version: Version): Version {
  return version.replace(/^en-GB(?=-\d)/, "en-GB-US") as Version;
}

/** A twin's British version. Any other version is its own. */
export function britishOf(version: Version): Version {
  return version.replace("-US", "") as Version;
}

/** Every dictionary that a deal may pin. A version is never edited or removed. */
export const VERSIONS: readonly Version[] = [
  ...BRITISH_VERSIONS,
  ...BRITISH_VERSIONS.slice(1).map(withAmerican),
];

/** The values of `WORDHAND_SPELLING`. */
export const SPELLINGS = ["british", "both"] as const;
export type Spelling = (typeof SPELLINGS)[number];

/** Reads the setting, and throws a message for the operator if it is neither value. */
export function readSpelling(setting: string | undefined): Spelling {
  const named = setting?.trim().toLowerCase() || "british";
  const spelling = SPELLINGS.find((known) => known === named);
  if (spelling) return spelling;
  throw new RangeError(`WORDHAND_SPELLING must be "british" or "both", not "${setting}".`);
}

/** The version that new deals use. */
export function newestVersion(spelling: Spelling): Version {
  return spelling === "both" ? withAmerican(CURRENT_VERSION) : CURRENT_VERSION;
}

/** The lists that are the same in every version. Only those of their words that are everyday count. */
export const UNVERSIONED_LISTS = ["crown", "seldom"] as const;

/** The lists of a version that are packed for searching. */
export const LISTS = ["words", "everyday", "american", "masked", ...UNVERSIONED_LISTS] as const;
export type ListName = (typeof LISTS)[number];
