import { MAX_BYTES, tooLarge } from "@wordhand/engine/files";
import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { Problem } from "./problem.ts";

export const API = "/api/v1";
export const WRITES = ["POST", "PUT", "PATCH", "DELETE"];

export const limitBody: MiddlewareHandler = bodyLimit({
  maxSize: MAX_BYTES,
  onError: () => {
    throw tooLarge();
  },
});

/**
 * Keeps another site from acting with a visitor's cookie, or replacing it. Programs send neither
 * header. Browsers send `Sec-Fetch-Site` only over HTTPS, and `Origin` always.
 */
export const refuseCrossSite: MiddlewareHandler = (c, next) => {
  const site = c.req.header("Sec-Fetch-Site");
  const origin = c.req.header("Origin");
  const foreign = site
    ? site !== "same-origin"
    : origin !== undefined && URL.parse(origin)?.host !== new URL(c.req.url).host;
  if (foreign) throw new Problem("forbidden", "Another site cannot make this request for you.");
  return next();
};
