import { orLogged } from "../../../platform/log.ts";
import { Memory } from "../../../platform/memory.ts";
import { PAGES, type RouteContext } from "../../http/routes.ts";
import { digestOf, type Picture } from "./picture.ts";

const KEPT_SECONDS = 24 * 60 * 60;

/** A few megabytes. It is the only cache under `wordhand serve`, where the Cache API keeps nothing. */
const images = new Memory<ArrayBuffer>(64);

async function drawAndKeep(c: RouteContext, picture: Picture, key: URL): Promise<ArrayBuffer> {
  // Imported only now, so that no other route pays for the renderer.
  const { draw } = await import("./draw.ts");
  const png = await draw(picture);
  const kept = new Response(png, { headers: { "Cache-Control": `max-age=${KEPT_SECONDS}` } });
  c.executionCtx.waitUntil(orLogged("image-keep", () => caches.default.put(key, kept)));
  return png;
}

/**
 * A picture's PNG from memory, else this location's cache, else drawn. It is kept under its digest
 * and not its link, so a rename or the day's close can never meet an old one.
 */
export async function cachedImage(c: RouteContext, picture: Picture): Promise<ArrayBuffer> {
  const digest = await digestOf(picture);
  const known = images.get(c.env, digest);
  if (known) return known;
  const key = new URL(`${PAGES}/drawn/${digest}`, c.req.url);
  const kept = await orLogged("image-read", async () => {
    return (await caches.default.match(key))?.arrayBuffer();
  });
  return images.set(c.env, digest, kept ?? (await drawAndKeep(c, picture, key)));
}
