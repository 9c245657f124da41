/** Who is calling: their token, and calls to their shard. */

import { getCookie } from "hono/cookie";
import type { Stub } from "../../rpc/call.ts";
import { hashOf } from "../../rpc/keys.ts";
import type { TokenHolder } from "../../rpc/shapes/accounts.ts";
import type { Connections } from "../../rpc/shapes/players.ts";
import { callShard, type Shard, shardOf } from "../../rpc/shards.ts";
import { cookieToken, PLAYER_COOKIE } from "./cookies.ts";
import { Problem } from "./problem.ts";
import type { RouteContext } from "./routes.ts";

type ShardRequest<T> = (shard: Stub<"SHARDS">, hash: ArrayBuffer, home: Shard) => Promise<T>;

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

export async function holderOf(c: RouteContext, token?: string): Promise<TokenHolder | null> {
  return (await withToken(c, token, (shard, hash) => shard.tokenHolders([hash])))?.[0] ?? null;
}

/** Asks the caller's shard, or refuses with `unauthenticated`. */
export async function asCaller<T>(c: RouteContext, request: ShardRequest<T | null>): Promise<T> {
  const answer = await withToken(c, callerToken(c), request);
  if (answer !== null) return answer;
  if ((await holderOf(c, callerToken(c)))?.is === "deleted") {
    throw new Problem("unauthenticated", "This account has been deleted.");
  }
  const detail = callerToken(c) ? "You have been signed out." : "You are not signed in.";
  throw new Problem("unauthenticated", `${detail} Sign in to carry on.`);
}

export function callerConnections(c: RouteContext): Promise<Connections> {
  return asCaller(c, (shard, token) => shard.connections(token));
}
