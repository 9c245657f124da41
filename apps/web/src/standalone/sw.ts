/** The service worker. It keeps the whole app and its dictionary, for offline play. */
import { cacheNames, clientsClaim, copyResponse, type RouteHandlerCallback } from "workbox-core";
import { PrecacheController, type PrecacheEntry, PrecacheRoute } from "workbox-precaching";
import { NavigationRoute, registerRoute, setCatchHandler } from "workbox-routing";
import { StaleWhileRevalidate } from "workbox-strategies";

/** The little that is used of a service worker's scope, whose own types clash with the page's. */
declare const self: {
  __WB_MANIFEST: PrecacheEntry[];
  skipWaiting(): Promise<void>;
  addEventListener(type: "message", listener: (event: MessageEvent) => void): void;
};

const files = new PrecacheController();

/** A browser may drop any part of a cache at any time. Workbox fills it only as it installs. */
async function refill(): Promise<void> {
  const cache = await caches.open(cacheNames.precache);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  for (const [url, key] of files.getURLsToCacheKeys()) {
    if (kept.has(key)) continue;
    const response = await fetch(url);
    // The page's address redirects, and only a copy of such an answer may be shown as a page.
    if (response.ok) await cache.put(key, await copyResponse(response));
  }
}

const openPage: RouteHandlerCallback = async ({ request, event }) => {
  event.waitUntil(refill());
  // See `shared/server/cookie-renewal.ts`. Unless it is awaited, the browser cancels it.
  if ("preloadResponse" in event) event.waitUntil(Promise.allSettled([event.preloadResponse]));
  return (await files.matchPrecache("offline.html")) ?? fetch(request);
};

// `shared/ui/updates.ts` sends this once a new version would disturb nothing.
self.addEventListener("message", ({ data }) => data?.type === "SKIP_WAITING" && self.skipWaiting());
clientsClaim();

files.precache(self.__WB_MANIFEST);
registerRoute(new PrecacheRoute(files));
// Definitions are several megabytes in all, so only those that have been read are kept.
registerRoute(/\/definitions\//, new StaleWhileRevalidate({ cacheName: "definitions" }));
const denylist = [/^\/(api|s|assets|dictionary)\//, /^\/(reminder\.ics|licences\.txt)/];
registerRoute(new NavigationRoute(openPage, { denylist }));
// For a cache that cannot even be opened.
setCatchHandler(({ request }) => fetch(request));
