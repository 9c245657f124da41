import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { Problem } from "../http/problem.ts";
import type { RouteContext } from "../http/routes.ts";
import type { Remote } from "../platform/call.ts";
import type { Shard } from "../shards/directory.ts";
import { hashOf } from "../shards/keys.ts";
import { callShard, shardOf } from "../shards/locate.ts";
import type { PlayerShard } from "../shards/player-shard.ts";
import type { Ties } from "./ties.ts";

export const COOKIE = "wordhand";
/** The longest that browsers allow. Each visit renews it. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

/** For a route's description: either way of signing in will do. */
export const SIGNED_IN: Record<string, string[]>[] = [{ bearer: [] }, { cookie: [] }];

type ShardRequest<T> = (shard: Remote<PlayerShard>, hash: ArrayBuffer, home: Shard) => Promise<T>;

export function cookieToken(c: RouteContext): string | undefined {
  return getCookie(c, COOKIE);
}

export function callerToken(c: RouteContext): string | undefined {
  const header = c.req.header("Authorization") ?? "";
  return /^Bearer\s+(\S+)\s*$/i.exec(header)?.[1] ?? cookieToken(c);
}

export function keepInCookie(c: RouteContext, token: string): void {
  setCookie(c, COOKIE, token, {
    httpOnly: true,
    sameSite: "Lax",
    secure: c.req.url.startsWith("https:"),
    maxAge: COOKIE_SECONDS,
  });
}

export function forgetCookie(c: RouteContext): void {
  deleteCookie(c, COOKIE);
}

/** Asks a token's shard, which checks the token in the same call. `null` if it is nobody's. */
export async function withToken<T>(
  c: RouteContext,
  token: string | undefined,
  request: ShardRequest<T>,
): Promise<T | null> {
  const shard = token && (await shardOf(c.env, token));
  if (!shard) return null;
  const hash = await hashOf(token);
  return callShard(c.env, shard, (stub) => request(stub, hash, shard));
}

/** Asks the caller's shard, or refuses with `unauthenticated`. */
export async function asCaller<T>(c: RouteContext, request: ShardRequest<T | null>): Promise<T> {
  const answer = await withToken(c, callerToken(c), request);
  if (answer !== null) return answer;
  const detail =
    "You are not signed in. Send the token from POST /api/v1/players as a Bearer token.";
  throw new Problem("unauthenticated", detail);
}

export function callerTies(c: RouteContext): Promise<Ties> {
  return asCaller(c, (shard, token) => shard.ties(token));
}
