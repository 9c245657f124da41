import { isOffensive } from "./filter.ts";

/** The most characters, as a reader counts them, in the name of a player or a mini-league. */
const LONGEST_NAME = 30;

/** Joiners and variation selectors stay, since Persian, Indic scripts and emoji need them. */
const UNSEEN =
  /(?!\u200c|\u200d|\p{Variation_Selector})[\p{Default_Ignorable_Code_Point}\p{Cf}\p{Cs}\p{Co}]/gu;
const PILED_MARKS = /\p{M}{5}/u;
const LINK = /:\/\/|\bwww\.|\w\.(com|net|org|co\.uk)\b/i;
/** Room for the longest emoji sequences, but not for a name that is one endless character. */
const MOST_CODE_UNITS = 8 * LONGEST_NAME;

function faultOf(name: string): string | undefined {
  if (!/[\p{L}\p{N}]/u.test(name)) return "A name needs at least one letter or number.";
  if (
    name.length > MOST_CODE_UNITS ||
    [...new Intl.Segmenter().segment(name)].length > LONGEST_NAME
  ) {
    return `A name can have up to ${LONGEST_NAME} characters.`;
  }
  if (PILED_MARKS.test(name)) return "That name has too many accents on one letter.";
  if (LINK.test(name)) return "A name cannot be a web address.";
  return isOffensive(name) ? "Other players will see this name. Please choose another." : undefined;
}

/** A name for a player or a mini-league, in any script, tidied; or why it cannot be one. */
export function readName(typed: string): { name: string } | { fault: string } {
  const name = typed
    .replace(UNSEEN, "")
    .replace(/[\p{Cc}\s]+/gu, " ")
    .normalize("NFC")
    .trim();
  const fault = faultOf(name);
  return fault ? { fault } : { name };
}
