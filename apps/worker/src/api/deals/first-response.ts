/** Home and each game's table, drawn with today's cards by the client's own components. */

import { GAME_IDS, type GameId } from "@wordhand/engine/games";
import { ifQuick } from "../../platform/log.ts";
import { Memory } from "../../platform/memory.ts";
import { callRenderer } from "../../rpc/call.ts";
import { regionNear } from "../../rpc/regions.ts";
import type { DrawnPage } from "../../rpc/shapes/drawings.ts";
import { SECURITY_POLICY } from "../http/guards.ts";
import type { RouteContext } from "../http/routes.ts";
import { describeTodaysDeals } from "./find.ts";

/** After this long the plain page is quicker, since it loads the app while it waits for the deal. */
const PATIENCE_MS = 1500;

const pages = new Memory<DrawnPage>(2 * (GAME_IDS.length + 1));

function plainPage(c: RouteContext): Promise<Response> {
  return c.env.ASSETS.fetch(new URL(c.req.path, c.req.url));
}

async function drawnPage(c: RouteContext, game?: GameId): Promise<DrawnPage> {
  const { env } = c;
  const deals = await describeTodaysDeals(env);
  const key = JSON.stringify([game, deals]);
  const known = pages.get(env, key);
  if (known) return known;
  // The page is sent along because, during a deploy, the object may have another release's files.
  const plain = await (await plainPage(c)).text();
  const region = regionNear(env, c.req.raw.cf?.continent);
  const page = await callRenderer(env, { name: "pages", region }, (renderer) =>
    renderer.page(plain, { game, deals }),
  );
  return pages.set(env, key, page);
}

/** The page is the same for everyone. If it cannot be drawn, the client's plain page does as well. */
export async function firstResponse(c: RouteContext, game?: GameId): Promise<Response> {
  const page = await ifQuick("first-response", PATIENCE_MS, drawnPage(c, game));
  if (!page) return plainPage(c);
  const policy = `${SECURITY_POLICY}; ${page.allowed}`;
  const headers = { "Cache-Control": "no-cache", "Content-Security-Policy": policy };
  // The time lets a device with a wrong clock know that these are today's cards.
  return new HTMLRewriter()
    .on("script#early", { element: (tag) => void tag.setAttribute("data-now", `${Date.now()}`) })
    .transform(c.html(page.html, 200, headers));
}
