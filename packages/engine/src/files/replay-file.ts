import { z } from "zod";
import type { Day } from "../core/days.ts";
import { daySchema } from "../core/fields.ts";
import { byGame, GAME_IDS, type Played } from "../games/index.ts";
import { Unreadable } from "./refusals.ts";
import { compiled, readShape, SCHEMAS } from "./schemas.ts";

const FORMAT = 1;

/** A whole game, as it is saved and exchanged. */
export interface ReplayFile<Dictionary extends string = string> extends Played {
  format: typeof FORMAT;
  dictionary: Dictionary;
  /** The day that the deal claims to be from. */
  day?: Day;
}

const formatSchema = compiled(z.object({ format: z.number() }));
const headSchema = compiled(z.object({ game: z.string(), dictionary: z.string() }));

const BODIES = byGame((game) => {
  const { deal, move } = SCHEMAS[game];
  return compiled(z.object({ day: daySchema.optional(), deal, moves: z.array(move) }));
});

/** The whole of what `readReplay` accepts, for the API's description. */
export const replaySchema = z
  .union(
    GAME_IDS.map((game) =>
      z.object({
        format: z.literal(FORMAT),
        ...headSchema.shape,
        game: z.literal(game),
        ...BODIES[game].shape,
      }),
    ),
  )
  .meta({ id: "Replay" });

/** The known name that `given` spells, whatever its case. */
export function supported<Name extends string>(
  field: string,
  given: string,
  known: readonly Name[],
): Name {
  const name = known.find((other) => other.toLowerCase() === given.trim().toLowerCase());
  if (name !== undefined) return name;
  // Quoted as JSON, so that a file's control characters never reach a terminal.
  const quoted = JSON.stringify(given.slice(0, 40));
  const detail = `The ${field} ${quoted} is not supported. Known: ${known.join(", ")}.`;
  throw new Unreadable("unsupported", detail);
}

function isForeign(json: unknown): boolean {
  return !["format", "game", "deal", "moves"].some((field) => field in Object(json));
}

/** Checks the shape of a whole replay and normalises it. Throws `Unreadable`. */
export function readReplay<Dictionary extends string>(
  json: unknown,
  dictionaries: readonly Dictionary[],
): ReplayFile<Dictionary> {
  if (isForeign(json)) {
    const detail = "It is JSON, but not a replay: it has no format, game, deal or moves.";
    throw new Unreadable("malformed", detail);
  }
  // A later format may change any other field, so this one is read alone.
  supported("format", String(readShape(formatSchema, json).format), [String(FORMAT)]);
  const head = readShape(headSchema, json);
  const game = supported("game", head.game, GAME_IDS);
  const dictionary = supported("dictionary", head.dictionary, dictionaries);
  return { format: FORMAT, game, dictionary, ...readShape(BODIES[game], json) };
}

/** Reads a replay for its deal alone: its moves may be missing or wrong, and are dropped. */
export function readDeal<Dictionary extends string>(
  json: unknown,
  dictionaries: readonly Dictionary[],
): ReplayFile<Dictionary> {
  return readReplay(isForeign(json) ? json : { ...Object(json), moves: [] }, dictionaries);
}
