import { closeOf, tidyLink } from "@wordhand/engine";
import { Hono } from "hono";
import type { Env } from "../../env.ts";
import { callRenderer } from "../../rpc/call.ts";
import { shardOf } from "../../rpc/shards.ts";
import type { SharedResult } from "../contract/shares.ts";
import { Problem, reportError } from "../http/problem.ts";
import { PAGES, type RouteContext } from "../http/routes.ts";
import { pageUrl } from "./handlers.ts";
import { problemPage, resultPage } from "./page-content.ts";
import { inShell } from "./page-shell.ts";
import { digestOf, pictureOf } from "./picture.ts";
import { resultOfLink } from "./results.ts";

const FRESH_SECONDS = 120;

/** Chat apps keep an image by its address, so that changes whenever the picture does. */
function imageUrl(c: RouteContext, id: string, digest: string): string {
  return `${pageUrl(c, id)}/image.png?v=${digest}`;
}

/** It is kept under its digest and not its link, so a rename or the close never meets an old one. */
async function imageOf(env: Env, id: string, result: SharedResult): Promise<ArrayBuffer> {
  const picture = pictureOf(result);
  const [digest, shard] = await Promise.all([digestOf(picture), shardOf(env, id)]);
  const renderer = { name: `images/${shard?.number}`, region: shard?.region };
  return callRenderer(env, renderer, (object) => object.image(digest, picture));
}

/** Short, so that a rename or a deletion shows; and an open day's view ends with the day. */
function cacheControl({ day, steps }: SharedResult): string {
  const untilClose = Math.max(0, Math.floor((closeOf(day) - Date.now()) / 1000));
  const seconds = steps ? FRESH_SECONDS : Math.min(FRESH_SECONDS, untilClose);
  return `public, max-age=${seconds}, must-revalidate`;
}

/** What a link leads to. These are for people and chat apps, so their errors are pages too. */
export const pageRoutes = new Hono<{ Bindings: Env }>();

pageRoutes.use((c, next) => {
  // A link is for whoever was given it, not for a search engine that came across it.
  c.header("X-Robots-Tag", "noindex");
  return next();
});

pageRoutes.get("/:id/image.png", async (c) => {
  const id = c.req.param("id");
  const result = await resultOfLink(c.env, id);
  const png = await imageOf(c.env, id, result);
  return c.body(png, 200, { "Content-Type": "image/png", "Cache-Control": cacheControl(result) });
});

pageRoutes.get("*", async (c) => {
  const id = tidyLink(c.req.path).slice(`${PAGES}/`.length);
  const result = await resultOfLink(c.env, id);
  const image = imageUrl(c, id, await digestOf(pictureOf(result)));
  const page = await inShell(c, resultPage(result, { id, url: pageUrl(c, id), image }));
  return c.html(page, 200, { "Cache-Control": cacheControl(result) });
});

pageRoutes.all("*", () => {
  throw new Problem("not-found", "There is nothing at this address. Check the link.");
});

pageRoutes.onError(async (error, c) => {
  const problem = reportError(error, c);
  const page = await inShell(c, problemPage(problem));
  return c.html(page, problem.status, { "Cache-Control": "no-store" });
});
