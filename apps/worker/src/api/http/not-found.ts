/** What answers a request that matched neither a route nor one of the client's files. */
import { getMimeType } from "hono/utils/mime";
import { answerError, Problem } from "./problem.ts";
import type { RouteContext } from "./routes.ts";

/** Folders that hold no page, and a top-level name with an ending, such as `/robots.txt`. */
const NEVER_A_PAGE = /^\/(api|assets|dictionary|\.well-known)\/|^\/[^/]*\.\w+$/;

/** Deeper down only a known ending makes a file, since chat apps stick odd ones on links. */
function couldBePage(path: string): boolean {
  return !NEVER_A_PAGE.test(path) && getMimeType(path) === undefined;
}

/**
 * The client draws its own addresses, so each gets its page. Cloudflare's single-page mode would
 * give that page for a missing script too, and with the script's year in the browser's cache.
 */
export async function notFound(c: RouteContext): Promise<Response> {
  const { method, path, url } = c.req;
  if ((method === "GET" || method === "HEAD") && couldBePage(path)) {
    const headers = { "If-None-Match": c.req.header("If-None-Match") ?? "" };
    const page = await c.env.ASSETS.fetch(new URL("/", url), { method, headers });
    // A copy, since a fetched answer's headers cannot be added to.
    return new Response(page.body, page);
  }
  c.header("Cache-Control", "no-store");
  return answerError(new Problem("not-found", `There is no ${method} ${path}.`), c);
}
