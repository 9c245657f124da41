import { z } from "zod";
import { whyNotJson } from "./not-json.ts";

/** The most that a replay file or request body may hold. */
export const MAX_BYTES = 16 * 1024;

/** Input that cannot be judged as a game at all. The message is for the person who sent it. */
export class Unreadable extends Error {
  readonly code: "malformed" | "unsupported" | "too-large";

  constructor(code: Unreadable["code"], detail: string) {
    super(detail);
    this.code = code;
  }
}

export function tooLarge(): Unreadable {
  return new Unreadable("too-large", `That is over ${MAX_BYTES / 1024} KiB, which no game needs.`);
}

/** Windows saves UTF-16 with a byte-order mark or without; JSON's first character is ASCII. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || first === 0) return "utf-16be";
  return "utf-8";
}

const UTF_8 = new TextDecoder();

function decode(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  if (encoding === "utf-8" && (bytes.at(-1) ?? 0) < 0x80) return UTF_8.decode(bytes);
  // As a stream, so that half a character at the end is a file cut off and not a binary one.
  return new TextDecoder(encoding).decode(bytes, { stream: true });
}

function textOf(bytes: Uint8Array): string {
  // `trim` takes byte-order marks too. Mail and chat turn indentation into no-break spaces.
  const trimmed = decode(bytes).replaceAll("\u00a0", " ").trim();
  // A replay copied from a chat may still be in its code fence.
  const text = trimmed.replace(/^```(?:json)?|```$/gi, "").trim();
  // Every key is in lower case, so JSON with none at all was put in capitals whole.
  return /[a-z]/.test(text) ? text : text.replace(/[A-Z]+/g, (run) => run.toLowerCase());
}

/** JSON from bytes, in UTF-8 or UTF-16, with or without a byte-order mark. */
export function readJson(bytes: Uint8Array): unknown {
  if (bytes.length > MAX_BYTES) throw tooLarge();
  const text = textOf(bytes);
  try {
    return JSON.parse(text);
  } catch {
    throw new Unreadable("malformed", whyNotJson(text));
  }
}

/** The JSON of a replay file, in any of the forms in which people save and pass one on. */
export function readReplayJson(bytes: Uint8Array): unknown {
  return readJson(bytes);
}

const TYPE_NAMES: Record<string, string> = { object: "an object", array: "a list", string: "text" };

function describeIssue(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code !== "invalid_type") return undefined;
  if (issue.input === undefined) return "is missing";
  return `must be ${TYPE_NAMES[issue.expected] ?? `a ${issue.expected}`}`;
}

/** The first fault that a schema found, naming its field: `moves[0].words[2] must be text.` */
export function malformed(error: z.ZodError): Unreadable {
  const { path = [], message = "is not valid" } = error.issues[0] ?? {};
  const field = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`));
  return new Unreadable("malformed", `${field.join("").slice(1) || "The JSON"} ${message}.`);
}

/** The same schema, several times quicker. For module scope, since a Worker can compile only there. */
export function compiled<Schema extends z.ZodType>(schema: Schema): Schema {
  return z.config().jitless ? schema : z.compile(schema);
}

export function readShape<T>(schema: z.ZodType<T>, json: unknown): T {
  const result = schema.safeParse(json, { error: describeIssue });
  if (!result.success) throw malformed(result.error);
  return result.data;
}
