import type { MiddlewareHandler } from "hono";
import type { Env, LimitName } from "../env.ts";
import { Problem } from "../http/problem.ts";
import type { RouteContext } from "../http/routes.ts";
import { orLogged } from "../platform/log.ts";
import { callerToken } from "../players/session.ts";
import { hashOf } from "../shards/keys.ts";
import { networkOf } from "./network.ts";

export type Limit = MiddlewareHandler<{ Bindings: Env }>;

/** A limiter that fails lets the request through: play matters more than the count. */
async function count(env: Env, name: LimitName, key: string | undefined): Promise<void> {
  if (key === undefined) return;
  const outcome = await orLogged("rate-limit", () => env[name].limit({ key }));
  if (outcome?.success === false) {
    throw new Problem("rate-limited", "That is too many requests. Wait a minute and try again.");
  }
}

/** Cloudflare and `wordhand serve` both set the header. Only a call from another Worker has none. */
function address(c: RouteContext): string | undefined {
  const header = c.req.header("CF-Connecting-IP");
  return header && networkOf(header);
}

/** Hashed, since the limiter stores its keys. */
async function session(c: RouteContext): Promise<string | undefined> {
  const token = callerToken(c);
  return token && btoa(String.fromCharCode(...new Uint8Array(await hashOf(token), 0, 12)));
}

function unlessOff(check: (c: RouteContext) => Promise<unknown>): Limit {
  return (c, next) => (c.env.WORDHAND_RATE_LIMITS === "off" ? next() : check(c).then(next));
}

/** For a route that checks no token, where a made-up one would otherwise buy a fresh allowance. */
export function perAddress(name: LimitName): Limit {
  return unlessOff((c) => count(c.env, name, address(c)));
}

/**
 * Only a shard knows whether a token is real, so a wide limit on the address catches made-up ones.
 * It is counted second, so that one runaway player cannot use up a whole school's.
 */
export function perPlayer(name: LimitName): Limit {
  return unlessOff(async (c) => {
    await count(c.env, name, await session(c));
    await count(c.env, "LIMIT_ADDRESS", address(c));
  });
}
