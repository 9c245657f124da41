/** Bytes to JSON: as sent for a request's body, and forgivingly for a replay file. */
import { legacyHookDecode as decode } from "@exodus/bytes/encoding-lite.js";
import { type Location, parse } from "@humanwhocodes/momoa";
import { Unreadable } from "./refusals.ts";

/** The most that a replay file or request body may hold. */
export const MAX_BYTES = 16 * 1024;
const QUOTED_LENGTH = 20;

export function tooLarge(most = MAX_BYTES): Unreadable {
  return new Unreadable("too-large", `That is over ${most / 1024} KiB, which no game needs.`);
}

/** Where a text stops being JSON. `JSON.parse` says so differently in each browser, or not at all. */
function firstFault(text: string): Location | undefined {
  try {
    // No JSON has this last character, so a text that is sound but unfinished fails at its end.
    parse(`${text}\0`);
  } catch (error) {
    // A text that is nested too deeply overflows the stack, and that error has no place.
    if (!(error instanceof RangeError)) return error as Location;
  }
  return undefined;
}

function describeFault(text: string): string {
  if (!text) return "It is empty, where JSON was expected.";
  const fault = firstFault(text);
  if (!fault) return "It is not valid JSON.";
  if (fault.offset >= text.length) return "It is cut off: the JSON stops before its end.";
  // Control characters are replaced, so that a file cannot send them to a terminal.
  const found = text
    .slice(fault.offset, fault.offset + QUOTED_LENGTH)
    .replace(/\s+/g, " ")
    .replace(/\p{C}/gu, "\ufffd");
  return fault.offset === 0
    ? `It is not JSON: it should begin with "{", but begins: ${found}`
    : `It is not valid JSON: line ${fault.line} goes wrong at column ${fault.column}, here: ${found}`;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Unreadable("malformed", describeFault(text.trimEnd()));
  }
}

/** The JSON of a request's body, with nothing repaired. Throws `Unreadable`. */
export function readJson(bytes: Uint8Array, most = MAX_BYTES): unknown {
  if (bytes.length > most) throw tooLarge(most);
  return parseJson(decode(bytes));
}

/** Undoes what mail, chat and editors do to a replay on its way. */
function repair(saved: string): string {
  const text = saved
    .replaceAll("\u00a0", " ")
    .trim()
    .replace(/^```(?:json)?|```$/gi, "")
    // Half a character at the end is what remains of a UTF-16 file that was cut off.
    .replace(/\ufffd$/, "")
    .trim();
  // Every key is in lower case, so a file with no lower case at all was put in capitals whole.
  return /[a-z]/.test(text) ? text : text.toLowerCase();
}

/** The JSON of a replay file, in any of the forms that `docs/replays.md` lists. Throws `Unreadable`. */
export function readReplayJson(bytes: Uint8Array): unknown {
  if (bytes.length > MAX_BYTES) throw tooLarge();
  // The library knows UTF-16 only by its byte-order mark. Without one, "{" has a zero byte beside it.
  const unmarked = ["utf-16be", "utf-16le"][bytes.indexOf(0)];
  return parseJson(repair(decode(bytes, unmarked)));
}
