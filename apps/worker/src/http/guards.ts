import { MAX_BYTES, tooLarge } from "@wordhand/engine/files";
import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { Problem } from "./problem.ts";

export const API = "/api/v1";
export const WRITES = ["POST", "PUT", "PATCH", "DELETE"];

const measureBody = bodyLimit({
  maxSize: MAX_BYTES,
  onError: () => {
    throw tooLarge();
  },
});

/** A small body of a stated length skips the library, which would make a stream of it to look at. */
export const limitBody: MiddlewareHandler = (c, next) => {
  const length = c.req.header("Transfer-Encoding") ? undefined : c.req.header("Content-Length");
  return Number(length) <= MAX_BYTES ? next() : measureBody(c, next);
};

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
