import { getPath } from "hono/utils/url";
import { API } from "./guards.ts";

/**
 * `apps/web/public/_headers` gives the client's files the same, and a browser test compares the two.
 * Nothing here upgrades a request, and browsers heed HSTS only over HTTPS, so plain HTTP still works.
 */
const SAFETY_HEADERS = Object.entries({
  "Content-Security-Policy":
    "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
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
  for (const [name, value] of SAFETY_HEADERS) headers.set(name, value);
  if (getPath(request).startsWith(API)) {
    headers.set("Cache-Control", "no-store");
    // Lets a browser with a wrong clock count down to the right midnight.
    headers.set("Server-Time", String(Date.now()));
  }
  return response;
}
