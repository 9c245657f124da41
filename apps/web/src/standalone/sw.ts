/** The service worker. It keeps the whole app and its dictionary, for offline play. */
import { cacheNames, clientsClaim } from "workbox-core";
import {
  addPlugins,
  createHandlerBoundToURL,
  type PrecacheEntry,
  precacheAndRoute,
} from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";
import { StaleWhileRevalidate } from "workbox-strategies";

/** The little that is used of a service worker's scope, whose own types clash with the page's. */
declare const self: {
  __WB_MANIFEST: PrecacheEntry[];
  skipWaiting(): Promise<void>;
  addEventListener(type: "message", listener: (event: MessageEvent) => void): void;
  addEventListener(
    type: "install",
    listener: (event: { waitUntil(work: Promise<void>): void }) => void,
  ): void;
};

/** Release 0.1.0 sent the page in place of a missing file, and a browser may have kept it. */
function isPageForFile({ url }: Request, response: Response | undefined): boolean {
  const isPage = response?.headers.get("Content-Type")?.startsWith("text/html") ?? false;
  return isPage && !new URL(url).pathname.endsWith(".html");
}

addPlugins([
  {
    cachedResponseWillBeUsed: async ({ request, cachedResponse }) =>
      isPageForFile(request, cachedResponse) ? null : cachedResponse,
    fetchDidSucceed: async ({ request, response }) =>
      isPageForFile(request, response) ? fetch(request.url, { cache: "reload" }) : response,
    // Refusing one file fails the whole install, which the browser tries again later.
    cacheWillUpdate: async ({ request, response }) =>
      response.ok && !isPageForFile(request, response) ? response : null,
  },
]);

/** A version that kept a page for a file may be unable to start, and so to make way for this one. */
async function replaceBrokenVersion(): Promise<void> {
  const cache = await caches.open(cacheNames.precache);
  const requests = await cache.keys();
  const answers = await Promise.all(requests.map((request) => cache.match(request)));
  if (requests.some((request, at) => isPageForFile(request, answers[at]))) void self.skipWaiting();
}

self.addEventListener("install", (event) => event.waitUntil(replaceBrokenVersion()));
// `shared/ui/updates.ts` sends this once a new version would disturb nothing.
self.addEventListener("message", ({ data }) => data?.type === "SKIP_WAITING" && self.skipWaiting());
clientsClaim();

precacheAndRoute(self.__WB_MANIFEST);
// Definitions are several megabytes in all, so only those that have been read are kept.
registerRoute(/\/definitions\//, new StaleWhileRevalidate({ cacheName: "definitions" }));
const denylist = [/^\/(api|s|assets|dictionary)\//, /^\/reminder\.ics/];
registerRoute(new NavigationRoute(createHandlerBoundToURL("offline.html"), { denylist }));
