import { MAX_BYTES, tooLarge } from "@wordhand/engine/files";
import type { Context, MiddlewareHandler } from "hono";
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

/**
 * Keeps another site from acting with a visitor's cookie, or replacing it. Programs send neither
 * header. Browsers send `Sec-Fetch-Site` only over HTTPS, and `Origin` always.
 */
function refuseCrossSite(c: Context): void {
  const site = c.req.header("Sec-Fetch-Site");
  const origin = c.req.header("Origin");
  const foreign = site
    ? site !== "same-origin"
    : origin !== undefined && URL.parse(origin)?.host !== new URL(c.req.url).host;
  if (foreign) throw new Problem("forbidden", "Another site cannot make this request for you.");
}

export const guardWrite: MiddlewareHandler = (c, next) => {
  refuseCrossSite(c);
  // A small body of a stated length skips the library, which would make a stream of it to look at.
  const isSmall = Number(c.req.header("Content-Length")) <= MAX_BYTES;
  return isSmall && !c.req.header("Transfer-Encoding") ? next() : measureBody(c, next);
};
