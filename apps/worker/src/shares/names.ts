/** A player's name, made fit to stand among our own words. Escaping is the page's job. */

const LONGEST = 40;
export const NAMELESS = "A Wordhand player";

/** On one line, of bounded length and height, and unable to reverse the text around it. */
export function plainName(name: string): string {
  const tidy = name
    .normalize("NFC")
    .replace(/[\p{Cc}\s]+/gu, " ")
    .replace(/[\p{Bidi_Control}\p{Cs}]/gu, "")
    .replace(/(\p{M}{4})\p{M}+/gu, "$1")
    .trim();
  // Most names are short, and need not pay for loading the segmenter.
  if (tidy.length <= LONGEST) return tidy || NAMELESS;
  const characters = Array.from(new Intl.Segmenter().segment(tidy), ({ segment }) => segment);
  return characters.length > LONGEST ? `${characters.slice(0, LONGEST - 1).join("")}…` : tidy;
}

/** What `<bdi>` does, for titles and tags: keeps a right-to-left name from taking the score. */
export function isolated(name: string): string {
  return /^[ -~]*$/.test(name) ? name : `\u2068${name}\u2069`;
}
