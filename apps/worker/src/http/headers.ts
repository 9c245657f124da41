import type { MiddlewareHandler } from "hono";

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

export const safetyHeaders: MiddlewareHandler = (c, next) => {
  for (const [name, value] of SAFETY_HEADERS) c.header(name, value);
  return next();
};
