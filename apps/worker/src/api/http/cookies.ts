/** The cookies that keep a browser signed in, and their renewal. */

import type { MiddlewareHandler } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import type { Guest } from "../contract/players.ts";
import type { RouteContext } from "./routes.ts";

export const COOKIE = "wordhand";
/** The id of the session's player, so that the edge can tell whose it is without asking a shard. */
export const PLAYER_COOKIE = "wordhand-player";
/** The tokens of guests who are kept apart, with dots between them, the latest first. */
export const GUESTS_COOKIE = "wordhand-guests";
/** Says that the others were lately set by a navigation. The client reads it. */
const RENEWED_COOKIE = "wordhand-renewed";

const DAY_SECONDS = 24 * 60 * 60;
/** The longest that browsers allow. */
const COOKIE_SECONDS = 400 * DAY_SECONDS;
const RENEWAL_SECONDS = 30 * DAY_SECONDS;

function set(c: RouteContext, name: string, value: string): void {
  const isMark = name === RENEWED_COOKIE;
  setCookie(c, name, value, {
    httpOnly: !isMark,
    sameSite: "Lax",
    secure: c.req.url.startsWith("https:"),
    maxAge: isMark ? RENEWAL_SECONDS : COOKIE_SECONDS,
  });
}

/** Sets a cookie in answer to a `fetch`, and has the next navigation set it again. */
export function writeCookie(c: RouteContext, name: string, value: string): void {
  set(c, name, value);
  if (getCookie(c, RENEWED_COOKIE)) deleteCookie(c, RENEWED_COOKIE);
}

export function cookieToken(c: RouteContext): string | undefined {
  return getCookie(c, COOKIE);
}

export function keepInCookie(c: RouteContext, { token, player }: Guest): void {
  writeCookie(c, COOKIE, token);
  set(c, PLAYER_COOKIE, player.id);
}

export function forgetCookie(c: RouteContext): void {
  deleteCookie(c, COOKIE);
  deleteCookie(c, PLAYER_COOKIE);
}

/**
 * Renews the cookies once a month, as a page is opened. Safari cuts a cookie to seven days if it is
 * set by a `fetch` that reaches another address than the page did, as when a phone leaves Wi-Fi.
 */
export const renewCookies: MiddlewareHandler = async (c, next) => {
  await next();
  const isPage = c.req.header("Accept")?.includes("text/html") && !c.req.path.startsWith("/api/");
  if (!isPage || getCookie(c, RENEWED_COOKIE)) return;
  const held = Object.entries(getCookie(c)).filter(([name]) =>
    [COOKIE, PLAYER_COOKIE, GUESTS_COOKIE].includes(name),
  );
  if (held.length === 0) return;
  for (const [name, value] of held) set(c, name, value);
  set(c, RENEWED_COOKIE, "1");
  c.header("Cache-Control", "private, no-cache");
};
