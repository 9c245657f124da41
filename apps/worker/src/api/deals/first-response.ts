/** Home and each game's table, drawn with today's cards by the client's own components. */

import { dayAt } from "@wordhand/engine";
import { GAME_IDS, type GameId } from "@wordhand/engine/games";
import { encodeBase64 } from "hono/utils/encode";
import type { Env } from "../../env.ts";
import { orLogged } from "../../platform/log.ts";
import { Memory } from "../../platform/memory.ts";
import { withTimeout } from "../../platform/time.ts";
import { hashOf } from "../../rpc/keys.ts";
import { SECURITY_POLICY } from "../http/guards.ts";
import type { RouteContext } from "../http/routes.ts";
import { describeDeal } from "./describe.ts";

/** After this long the plain page is quicker, since it loads the app while it waits for the deal. */
const PATIENCE_MS = 1500;

interface Drawn {
  html: string;
  policy: string;
}

const pages = new Memory<Drawn>(2 * (GAME_IDS.length + 1));

async function allow(inline: string): Promise<string> {
  return `'self' 'sha256-${encodeBase64(await hashOf(inline))}'`;
}

async function draw(env: Env, game?: GameId): Promise<Drawn> {
  const day = dayAt(Date.now());
  const deals = await Promise.all(GAME_IDS.map((each) => describeDeal(env, { game: each, day })));
  const key = JSON.stringify([game, deals]);
  const known = pages.get(env, key);
  if (known) return known;
  // Loaded on first use, so that an isolate that only answers the API never runs it.
  const { drawPage } = await import("../../../../web/dist-worker/draw.js");
  const { html, style, script } = await drawPage(
    deals,
    deals.find((deal) => deal.game === game),
  );
  const policy = `${SECURITY_POLICY}; script-src ${await allow(script)}; style-src ${await allow(style)}`;
  return pages.set(env, key, { html, policy });
}

/** The page is the same for everyone. If it cannot be drawn, the client's plain page does as well. */
export async function firstResponse(c: RouteContext, game?: GameId): Promise<Response> {
  const page = await orLogged("first-response", () => withTimeout(PATIENCE_MS, draw(c.env, game)));
  if (!page) return c.env.ASSETS.fetch(new URL(c.req.path, c.req.url));
  const headers = { "Cache-Control": "no-cache", "Content-Security-Policy": page.policy };
  // The time lets a device with a wrong clock know that these are today's cards.
  return c.html(page.html.replace("data-now", `data-now="${Date.now()}"`), 200, headers);
}
