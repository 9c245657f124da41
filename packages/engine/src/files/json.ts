import type { z } from "zod";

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

/** Whether the text ends inside a string, or with a bracket still open. */
function isCutOff(text: string): boolean {
  const bare = text.replace(/"(?:[^"\\]|\\.)*"/g, "");
  return bare.includes('"') || bare.split(/[[{]/).length > bare.split(/[\]}]/).length;
}

function whyNotJson(text: string, error: unknown): string {
  if (!text) return "It is empty, where JSON was expected.";
  if (text.startsWith("<")) return "It is a web page or XML, not JSON.";
  if (text.startsWith("{\\rtf")) return "It is rich text, not JSON. Save it as plain text.";
  if (/[\p{Cc}\uFFFD]/u.test(text.replace(/\s/g, ""))) return "It is a binary file, not JSON.";
  if (!/^[[{]/.test(text)) return 'It is text, but not JSON: it should begin with "{".';
  if (/[“”]/.test(text)) return 'Its quotation marks are curly; JSON needs straight ones (").';
  if (isCutOff(text)) return "It is cut off: the JSON stops before its end.";
  return `It is not valid JSON: ${error instanceof Error ? error.message : error}`;
}

/** JSON from bytes, in UTF-8 or UTF-16, with or without a byte-order mark. */
export function readJson(bytes: Uint8Array): unknown {
  if (bytes.length > MAX_BYTES) throw tooLarge();
  // `trim` takes byte-order marks too. Mail and chat turn indentation into no-break spaces.
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes).replaceAll("\u00a0", " ").trim();
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Unreadable("malformed", whyNotJson(text, error));
  }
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

export function readShape<T>(schema: z.ZodType<T>, json: unknown): T {
  const result = schema.safeParse(json, { error: describeIssue });
  if (!result.success) throw malformed(result.error);
  return result.data;
}
