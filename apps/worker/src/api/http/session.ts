/** Who is calling: their token, its cookie, and calls to their shard. */

import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import type { Stub } from "../../rpc/call.ts";
import { hashOf } from "../../rpc/keys.ts";
import type { Connections } from "../../rpc/shapes/players.ts";
import { callShard, type Shard, shardOf } from "../../rpc/shards.ts";
import { Problem } from "./problem.ts";
import type { RouteContext } from "./routes.ts";

export const COOKIE = "wordhand";
/** The longest that browsers allow. Each visit renews it. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

type ShardRequest<T> = (shard: Stub<"SHARDS">, hash: ArrayBuffer, home: Shard) => Promise<T>;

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

export function callerConnections(c: RouteContext): Promise<Connections> {
  return asCaller(c, (shard, token) => shard.ties(token));
}
