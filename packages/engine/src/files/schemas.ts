/** Checking the shape of JSON, with a message that names the field at fault. */
import { z } from "zod";
import { schemas as cardwords } from "../cardwords/schema.ts";
import { schemas as decks } from "../decks/schema.ts";
import type { AnyDeal, AnyMove, AnyState, GameId } from "../games/index.ts";
import { schemas as run } from "../run/schema.ts";
import { Unreadable } from "./refusals.ts";

/** The JSON shapes of one game. Reading through them also normalises case and spaces. */
interface GameSchemas {
  deal: z.ZodType<AnyDeal>;
  move: z.ZodType<AnyMove>;
  /** A move in an attempt on a daily deal, where nothing is untimed. */
  dailyMove: z.ZodType<AnyMove>;
  step: z.ZodType<AnyState["steps"][number]>;
}

export const SCHEMAS: Record<GameId, GameSchemas> = { decks, run, cardwords };

/** One of the shapes, from whichever game. */
export function ofAnyGame<Name extends keyof GameSchemas>(
  name: Name,
): z.ZodUnion<GameSchemas[Name][]> {
  return z.union(Object.values(SCHEMAS).map((schemas) => schemas[name]));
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

/** A much quicker copy of a schema. Call it at module scope, since a Worker can compile only there. */
export function compiled<Schema extends z.ZodType>(schema: Schema): Schema {
  return z.config().jitless ? schema : z.compile(schema);
}

export function readShape<T>(schema: z.ZodType<T>, json: unknown): T {
  const result = schema.safeParse(json, { error: describeIssue });
  if (!result.success) throw malformed(result.error);
  return result.data;
}
