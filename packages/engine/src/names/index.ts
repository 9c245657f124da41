/** What a player or a mini-league may be called. */
import { isAbusive } from "./abuse.ts";
import { anySpelling, inLatinLetters, piecesOf, runsOf } from "./disguises.ts";
import { tidyName } from "./tidy.ts";

/** The most characters in a name, as a reader counts them. */
const LONGEST_NAME = 30;
/** Room for the longest emoji sequences, but not for a name that is one endless character. */
const MOST_CODE_UNITS = 8 * LONGEST_NAME;

/** Modifier letters do not count, since alone they look like specks or dashes. */
const LETTER_OR_NUMBER = /[\p{Lu}\p{Ll}\p{Lt}\p{Lo}\p{N}]/u;

/** Only well-known endings count, since "J.Li" and "Mr.Ng" are shaped like addresses too. */
const LINKS = [
  /:\/\/|\bwww\.|\w\.[a-z]{2,}\/\w/,
  /\w(?:\.| \. | dot |[([](?:\.|dot)[)\]])(?:com|net|org|co\.uk)\b/,
  /\w{3}\.(?:app|biz|cc|club|co|dev|gg|info|io|link|ly|me|online|ru|shop|site|tv|uk|xxx|xyz)\b/,
];

/** What the game shows in place of a name, and what would pass for those who run it. */
const PLACEHOLDER = new RegExp(
  `^${anySpelling(["deleted", "removed", "hidden", "banned"])}${anySpelling(["player", "user", "account"])}$`,
);
const OFFICIAL = new RegExp(
  `^(?:a|the)?${anySpelling(["wordhand", "admin", "administrator", "moderator", "operator", "system", "official", "deleted"])}{1,3}(?:team|staff|support|player|bot|mod|help)?\\d*$`,
);

/** Boards and rooms call the viewer "You". With another name beside it, it is a real name. */
const VIEWER = new RegExp(`^${anySpelling(["you"])}$`);

function isTooLong(name: string): boolean {
  if (name.length > MOST_CODE_UNITS) return true;
  return [...new Intl.Segmenter().segment(name)].length > LONGEST_NAME;
}

function isLink(latin: string): boolean {
  // A browser reads the Chinese and Japanese full stop as a dot.
  const address = latin.toLowerCase().replaceAll("。", ".");
  return LINKS.some((link) => link.test(address));
}

function passesForTheGame(latin: string): boolean {
  const pieces = piecesOf(latin).filter((piece) => /[\p{L}\d@$]/u.test(piece));
  return OFFICIAL.test(pieces.join("")) || runsOf(pieces).some((run) => PLACEHOLDER.test(run));
}

function faultOf(name: string): string | undefined {
  if (!LETTER_OR_NUMBER.test(name)) return "A name needs at least one letter or number.";
  if (isTooLong(name)) return `A name can have up to ${LONGEST_NAME} characters.`;
  const latin = inLatinLetters(name);
  if (isLink(latin)) return "A name cannot be a web address.";
  if (passesForTheGame(latin)) {
    return "That name could be mistaken for a message from Wordhand. Please choose another.";
  }
  if (VIEWER.test(latin.toLowerCase().replace(/[^\p{L}\d]/gu, ""))) {
    return "Everyone sees their own row as “You”, so please add to that name or choose another.";
  }
  if (isAbusive(latin)) {
    return "That looks like a rude or hurtful word, so please choose another name. If it is a real name, we are sorry: try a longer or shorter form of it.";
  }
  return undefined;
}

/** A name for a player or a mini-league, in any script, tidied; or why it cannot be one. */
export function readName(typed: string): { name: string } | { fault: string } {
  const name = tidyName(typed);
  const fault = faultOf(name);
  return fault ? { fault } : { name };
}
