/** Who is calling: their token, its cookie, and calls to their shard. */

import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import type { Stub } from "../../rpc/call.ts";
import { hashOf } from "../../rpc/keys.ts";
import type { Connections, Player } from "../../rpc/shapes/players.ts";
import { callShard, type Shard, shardOf } from "../../rpc/shards.ts";
import { Problem } from "./problem.ts";
import type { RouteContext } from "./routes.ts";

export const COOKIE = "wordhand";
/** The id of the session's player, so that the edge can tell whose it is without asking a shard. */
const PLAYER_COOKIE = "wordhand-player";
/** The longest that browsers allow. Each visit renews it. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

type ShardRequest<T> = (shard: Stub<"SHARDS">, hash: ArrayBuffer, home: Shard) => Promise<T>;

export function cookieToken(c: RouteContext): string | undefined {
  return getCookie(c, COOKIE);
}

/**
 * Windows share a cookie, so one may have changed it under another. This guards against that mistake
 * and grants nothing: only the token says who is calling.
 */
function refuseWrongPlayer(c: RouteContext): void {
  const expected = c.req.header("Wordhand-Player");
  const actual = expected && getCookie(c, PLAYER_COOKIE);
  if (actual && actual !== expected) {
    throw new Problem("wrong-player", "Someone else has signed in here, so nothing was done.");
  }
}

export function callerToken(c: RouteContext): string | undefined {
  const bearer = /^Bearer\s+(\S+)\s*$/i.exec(c.req.header("Authorization") ?? "")?.[1];
  if (bearer) return bearer;
  refuseWrongPlayer(c);
  return cookieToken(c);
}

export function writeCookie(c: RouteContext, name: string, value: string): void {
  setCookie(c, name, value, {
    httpOnly: true,
    sameSite: "Lax",
    secure: c.req.url.startsWith("https:"),
    maxAge: COOKIE_SECONDS,
  });
}

export function keepInCookie(c: RouteContext, token: string, player: Player): void {
  writeCookie(c, COOKIE, token);
  writeCookie(c, PLAYER_COOKIE, player.id);
}

export function forgetCookie(c: RouteContext): void {
  deleteCookie(c, COOKIE);
  deleteCookie(c, PLAYER_COOKIE);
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
  const detail = callerToken(c) ? "You have been signed out." : "You are not signed in.";
  throw new Problem("unauthenticated", `${detail} Sign in to carry on.`);
}

export function callerConnections(c: RouteContext): Promise<Connections> {
  return asCaller(c, (shard, token) => shard.connections(token));
}
