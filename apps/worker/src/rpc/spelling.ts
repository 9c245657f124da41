import { newestVersion, readSpelling, type Version } from "@wordhand/dictionary";

/** The dictionary for new deals and rooms. A deal keeps the one that it was given. */
export function dealingVersion(env: { WORDHAND_SPELLING?: string }): Version {
  return newestVersion(readSpelling(env.WORDHAND_SPELLING));
}
