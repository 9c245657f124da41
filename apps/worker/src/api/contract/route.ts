/**
 * How a route is described. One description validates its requests, types its handler and the
 * client's calls, and makes its part of the OpenAPI document. Nothing in this folder needs workerd.
 */

import { daySchema, supported } from "@wordhand/engine/files";
import { GAME_IDS, type GameId } from "@wordhand/engine/games";
import { weekOf } from "@wordhand/engine/leagues";
import { z } from "zod";
import type { TITLES } from "./problems.ts";

export type Refusal = keyof typeof TITLES;

export interface Answer {
  description: string;
  /** Absent if the answer has no body. */
  schema?: z.ZodType;
}

export interface Route {
  /** The OpenAPI operation's id. Generated clients are named by it, so it never changes. */
  id: string;
  summary: string;
  /** Whose token the route needs, or with `optional` can use. */
  caller?: "player" | "optional" | "operator";
  params?: z.ZodObject;
  query?: z.ZodObject;
  body?: z.ZodType;
  /** The body holds moves, so its handler reads the bytes as forgivingly as a replay file. */
  holdsMoves?: true;
  /** The most that the body may hold, where that is more than a game needs. */
  mostBytes?: number;
  /** By status. The lowest is sent unless the handler sets another. For 101 it makes the response. */
  answers: Partial<Record<101 | 200 | 201 | 204, Answer>>;
  /** The answer is a cached object that never changes, so its JSON is written only once. */
  cached?: true;
  /** It can take over 10 ms of CPU, if only to load a library, so the `HeavyRoutes` object answers it. */
  heavy?: true;
  /** It answers even while no object can be reached. Any other route can refuse with 503. */
  alwaysUp?: true;
  /** Beyond those that come with its `caller`, and the 400 that comes with a `query` or a `body`. */
  refusals?: Refusal[];
}

/** Routes by method and path, such as `"GET /daily/{game}"`. */
export type RouteTable = Record<`${"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} /${string}`, Route>;

export function json<Schema extends z.ZodType>(
  description: string,
  schema: Schema,
): Answer & { schema: Schema } {
  return { description, schema };
}

/** What a part of a request is as the caller sends it, and once it has been read. */
export type Sent<R, Part extends keyof Route> =
  R extends Record<Part, infer S> ? z.input<S> : undefined;
export type Read<R, Part extends keyof Route> =
  R extends Record<Part, infer S> ? z.output<S> : undefined;

export type AnswerOf<R extends Route> = R["answers"][keyof R["answers"]] extends { schema: infer S }
  ? z.output<S>
  : undefined;

/** An unknown game is `unsupported` rather than `malformed`, so `supported` throws past zod. */
export function gameAmong<Id extends GameId>(games: readonly Id[]): z.ZodType<Id, string> {
  return z
    .string()
    .transform((game) => supported("game", game, games))
    .meta({ enum: [...games] });
}

export const gameParams = z.object({ game: gameAmong(GAME_IDS) });

export const dayParams = gameParams.extend({ day: daySchema });

export const idParams = z.object({ id: z.string() });
export const inviteParams = z.object({ invite: z.string() });
export const entryParams = dayParams.extend({ player: z.string() });

export const weekParams = z.object({
  week: daySchema.transform(weekOf).describe("Any day of the week"),
});
