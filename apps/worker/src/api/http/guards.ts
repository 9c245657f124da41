/** What protects every route: checks before a write or an operator's request, and safety headers. */

import { MAX_BYTES, tooLarge, Unreadable } from "@wordhand/engine/files";
import type { Context, MiddlewareHandler, Next } from "hono";
import { bodyLimit } from "hono/body-limit";
import { getPath } from "hono/utils/url";
import { hashOf } from "../../rpc/keys.ts";
import { RESTORE_PAGES } from "../../rpc/shapes/backups.ts";
import { cutOff, Problem } from "./problem.ts";
import { API, type RouteContext } from "./routes.ts";

export const WRITES = ["POST", "PUT", "PATCH", "DELETE"];

const measureBody = bodyLimit({
  maxSize: MAX_BYTES,
  onError: () => {
    throw tooLarge();
  },
});

/**
 * Keeps another site from acting with a visitor's cookie, or replacing it. Programs send neither
 * header. Browsers send `Sec-Fetch-Site` only over HTTPS, and `Origin` always.
 */
export function refuseCrossSite(c: Context): void {
  const site = c.req.header("Sec-Fetch-Site");
  const origin = c.req.header("Origin");
  const foreign = site
    ? site !== "same-origin"
    : origin !== undefined && URL.parse(origin)?.host !== new URL(c.req.url).host;
  if (foreign) throw new Problem("forbidden", "Another site cannot make this request for you.");
}

/** Its route measures it, and only for the operator. Hanging up on it would hide a refusal. */
async function allowLargeBody(c: Context, next: Next): Promise<void> {
  await next();
  if (!c.req.raw.bodyUsed) await c.req.raw.body?.pipeTo(new WritableStream()).catch(() => {});
}

export const guardWrite: MiddlewareHandler = (c, next) => {
  refuseCrossSite(c);
  if (c.req.path === RESTORE_PAGES.path) return allowLargeBody(c, next);
  // A small body of a stated length skips the library, which would make a stream of it to look at.
  const isSmall = Number(c.req.header("Content-Length")) <= MAX_BYTES;
  if (isSmall && !c.req.header("Transfer-Encoding")) return next();
  // A route's own errors have become its answer by now, so these are from reading the body.
  return measureBody(c, next).catch((error: unknown) => {
    throw error instanceof Unreadable ? error : cutOff();
  });
};

/** Hashes are all one length, so the time taken does not give away the token's either. */
async function isToken(sent: string, token: string): Promise<boolean> {
  return crypto.subtle.timingSafeEqual(await hashOf(sent), await hashOf(token));
}

export async function requireOperator(c: RouteContext, next: Next): Promise<void> {
  const sent = /^Bearer\s+(.*)$/i.exec(c.req.header("Authorization") ?? "")?.[1] ?? "";
  if (c.env.SERVER_SECRET && (await isToken(sent, c.env.SERVER_SECRET))) return next();
  const token = c.env.WORDHAND_OPERATOR_TOKEN?.trim();
  if (!token) {
    const detail =
      "The operator page is off. Set WORDHAND_OPERATOR_TOKEN on the server to open it.";
    throw new Problem("not-found", detail);
  }
  if (await isToken(sent, token)) return next();
  throw new Problem("unauthenticated", "That is not the operator's token.");
}

/** A page that the Worker draws adds to this the hashes of its own inline script and styles. */
export const SECURITY_POLICY =
  "default-src 'self'; font-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

/**
 * `apps/web/public/_headers` gives the client's files the same, and a browser test compares the two.
 * Nothing here upgrades a request, and browsers heed HSTS only over HTTPS, so plain HTTP still works.
 */
const SAFETY_HEADERS = Object.entries({
  "Content-Security-Policy": SECURITY_POLICY,
  "Cross-Origin-Opener-Policy": "same-origin",
  "Permissions-Policy": "camera=(), microphone=(), geolocation=(), payment=(), usb=()",
  // An invite is in its page's address. `no-referrer` would also blank the `Origin` of a write.
  "Referrer-Policy": "same-origin",
  "Strict-Transport-Security": "max-age=31536000",
  "X-Content-Type-Options": "nosniff",
});

/** Adds what every answer carries. Not a middleware: Hono is far quicker on a route that has none. */
export function withHeaders(request: Request, response: Response): Response {
  const { headers } = response;
  const isApi = getPath(request).startsWith(API);
  // A drawn page has a policy of its own.
  for (const [name, value] of SAFETY_HEADERS)
    if (isApi || !headers.has(name)) headers.set(name, value);
  if (isApi) {
    headers.set("Cache-Control", "no-store");
    // Lets a browser with a wrong clock count down to the right midnight.
    headers.set("Server-Time", String(Date.now()));
  }
  return response;
}
