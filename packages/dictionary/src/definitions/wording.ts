/** WordNet was not written for a family, so some senses are left out and some are reworded. */
import { linesOf } from "./written.ts";

/** A pattern for any line of `unfit.txt`, as whole words. */
const UNFIT = new RegExp(`(?<!\\w)(${linesOf("unfit.txt").join("|")})(?!\\w)`, "i");

const REWORDINGS = linesOf("reworded.txt").map((line): [RegExp, string] => {
  const [dated, neutral] = line.split(" > ");
  if (!dated || !neutral) throw new RangeError(`"${line}" in reworded.txt needs a " > "`);
  return [new RegExp(`\\b${dated}\\b`, "g"), neutral];
});

/** Whether a meaning is coarse, sexual or demeaning. */
export function isUnfit(text: string): boolean {
  return UNFIT.test(text);
}

/** The meaning with today's terms in place of dated ones. */
export function reworded(text: string): string {
  return REWORDINGS.reduce((changed, rule) => changed.replace(...rule), text);
}
