import type { Next } from "hono";
import { Problem } from "../http/problem.ts";
import type { RouteContext } from "../http/routes.ts";
import { hashOf } from "../shards/keys.ts";

export async function requireOperator(c: RouteContext, next: Next): Promise<void> {
  const token = c.env.WORDHAND_OPERATOR_TOKEN?.trim();
  if (!token) {
    const detail =
      "The operator page is off. Set WORDHAND_OPERATOR_TOKEN on the server to open it.";
    throw new Problem("not-found", detail);
  }
  const sent = /^Bearer\s+(.*)$/i.exec(c.req.header("Authorization") ?? "")?.[1] ?? "";
  // Hashes are all one length, so the time taken does not give away the token's either.
  if (!crypto.subtle.timingSafeEqual(await hashOf(sent), await hashOf(token))) {
    throw new Problem("unauthenticated", "That is not the operator's token.");
  }
  return next();
}
