/** Rate limits, and which routes count against which. The numbers are in `wrangler.json`. */
import { Hono, type MiddlewareHandler } from "hono";
import type { Env, LimitName } from "../../env.ts";
import { orLogged } from "../../platform/log.ts";
import { hashOf } from "../../rpc/keys.ts";
import { WRITES } from "./guards.ts";
import { Problem } from "./problem.ts";
import { API, PAGES, type RouteContext } from "./routes.ts";
import { callerToken } from "./session.ts";

type Limit = MiddlewareHandler<{ Bindings: Env }>;

/** A limiter that fails lets the request through: play matters more than the count. */
async function count(env: Env, name: LimitName, key: string | undefined): Promise<void> {
  if (key === undefined) return;
  const outcome = await orLogged("rate-limit", () => env[name].limit({ key }));
  if (outcome?.success === false) {
    throw new Problem("rate-limited", "That is too many requests. Wait a minute and try again.");
  }
}

/** An IPv4 address, or an IPv6 address's /64, since one home or phone has the whole of that. */
export function networkOf(address: string): string {
  if (address.includes(".")) return address;
  const [head = [], tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const zeros = Array.from({ length: 8 - head.length - tail.length }, () => "0");
  return [...head, ...zeros, ...tail]
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16).toString(16))
    .join(":");
}

/** Cloudflare and `wordhand serve` both set the header. Only a call from another Worker has none. */
function address(c: RouteContext): string | undefined {
  const header = c.req.header("CF-Connecting-IP");
  return header && networkOf(header);
}

/** The caller's address, for a limit that an object counts. There is none while limits are off. */
export function countedAddress(c: RouteContext): string | undefined {
  return c.env.WORDHAND_RATE_LIMITS === "off" ? undefined : address(c);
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
function perAddress(name: LimitName): Limit {
  return unlessOff((c) => count(c.env, name, address(c)));
}

/**
 * Only a shard knows whether a token is real, so a wide limit on the address catches made-up ones.
 * It is counted second, so that one runaway player cannot use up a whole school's.
 */
function perPlayer(name: LimitName): Limit {
  return unlessOff(async (c) => {
    await count(c.env, name, await session(c));
    await count(c.env, "LIMIT_ADDRESS", address(c));
  });
}

export const limits = new Hono<{ Bindings: Env }>();

limits.post(`${API}/players`, perAddress("LIMIT_SIGN_UP"));
limits.post(`${API}/guests`, perAddress("LIMIT_SIGN_UP"));
limits.post(`${API}/sessions/*`, perAddress("LIMIT_SIGN_IN"));
limits.post(`${API}/verify`, perAddress("LIMIT_VERIFY"));
limits.post(`${API}/reports`, perAddress("LIMIT_REPORTS"));
limits.post(`${API}/rooms`, perAddress("LIMIT_ROOMS"));
// This only stops a flood. `RoomCodes` counts the wrong codes, so that a crowd can reconnect.
limits.get(`${API}/rooms/:code/*`, perAddress("LIMIT_ROOM_CODES"));
limits.get(`${PAGES}/:id/image.png`, perAddress("LIMIT_IMAGES"));
// Counted before the token is looked at, or a guesser who was refused could still tell a right one.
limits.use(`${API}/operator/*`, perAddress("LIMIT_OPERATOR"));

limits.put(`${API}/daily/:game/:day/attempts/:id`, perPlayer("LIMIT_ATTEMPTS"));
limits.put(`${API}/daily/:game/:day/begun/:id`, perPlayer("LIMIT_ATTEMPTS"));
limits.put(`${API}/daily/:game/:day/given-up/:id`, perPlayer("LIMIT_ATTEMPTS"));
limits.get(`${API}/me/export`, perPlayer("LIMIT_EXPORTS"));

const change = perPlayer("LIMIT_CHANGES");
limits.post(`${API}/daily/:game/:day/attempts/:id/share`, change);
limits.put(`${API}/daily/:game/:day/reactions/:player`, change);
limits.delete(`${API}/sessions/*`, change);
for (const group of ["me", "friends", "friend-invites", "leagues", "league-invites"]) {
  limits.on(WRITES, `${API}/${group}/*`, change);
}
