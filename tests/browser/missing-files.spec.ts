import { once } from "node:events";
import { createServer } from "node:http";
import { expect, test } from "../support/fixtures.ts";
import { GAME } from "../support/games.ts";

const APP = /\/assets\/app-.*\.js$/;
const WORDS = /\/words\.txt$/;

/** The game through a host that lacks some files, for a number of requests each. */
async function startHost(game) {
  const faults = new Map();
  const host = createServer(async ({ url }, response) => {
    const fault = [...faults].find(([file, { times }]) => file.test(url) && times > 0)?.[1];
    if (fault) fault.times--;
    if (fault && !fault.asPage)
      return response.writeHead(404, { "Cache-Control": "no-store" }).end();
    const answer = await fetch(game + (fault ? "/" : url));
    const passed = [...answer.headers].filter(([name]) =>
      /^(content-(type|sec)|cache|server-t)/.test(name),
    );
    const kept = fault && { "cache-control": "public, max-age=31536000, immutable" };
    response.writeHead(answer.status, { ...Object.fromEntries(passed), ...kept });
    response.end(await answer.bytes());
  }).listen(0, "127.0.0.1");
  await once(host, "listening");
  return {
    url: `http://localhost:${host.address().port}`,
    lose: (file, times = 1) => faults.set(file, { times }),
    /** As release 0.1.0 did: the page in the file's place, to be kept for a year. */
    sendPageFor: (file, times = 1) => faults.set(file, { times, asPage: true }),
    stop: () => host.close().closeAllConnections(),
  };
}

const hosted = test.extend({
  host: async ({ server }, use) => {
    const host = await startHost(server.url);
    await use(host);
    host.stop();
  },
});

function countLoads(page) {
  const loads = [];
  page.on("request", (request) => request.isNavigationRequest() && loads.push(request.url()));
  return loads;
}

hosted(
  "a browser that kept the page as its script and its words mends itself",
  async ({ host, table }) => {
    host.sendPageFor(APP);
    host.sendPageFor(WORDS);
    await table.open(`${host.url}/play/decks`);
    await table.play(GAME[554].slice(0, 1));
    await expect(table.button("Start Market")).toBeVisible();
  },
);

hosted(
  "a page whose styles or whose next screen has gone reloads by itself",
  async ({ host, page }) => {
    const loads = countLoads(page);
    host.lose(/\/assets\/app-.*\.css$/);
    await page.goto(`${host.url}/rules`);
    await expect.poll(() => loads.length).toBe(2);
    await expect(page.locator("body")).toHaveCSS("margin", "0px");

    await page.evaluate(() => sessionStorage.clear());
    host.lose(/\/assets\/privacy-.*\.js$/);
    await page.goto(`${host.url}/privacy`);
    await expect(page.getByRole("heading", { name: "Privacy", exact: true })).toBeVisible();
  },
);

hosted(
  "a script that stays gone is tried twice more, and then the page says so",
  async ({ host, page }) => {
    const loads = countLoads(page);
    host.lose(APP, Infinity);
    await page.goto(host.url);
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
    expect(loads).toHaveLength(3);
  },
);

hosted.describe(() => {
  hosted.use({ serviceWorkers: "allow" });

  /** In the page: the files for which a cache holds a page. */
  async function pagesKept() {
    const kept = [];
    for (const cache of await Promise.all((await caches.keys()).map((name) => caches.open(name)))) {
      for (const request of await cache.keys()) {
        const type = (await cache.match(request)).headers.get("Content-Type");
        if (type.includes("html")) kept.push(new URL(request.url).pathname);
      }
    }
    return kept;
  }

  /** In the page: installs the service worker, and gives the state that it ends in. */
  async function install(name) {
    const { installing } = await navigator.serviceWorker.register(name);
    while (!/activated|redundant/.test(installing.state)) {
      await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    }
    return installing.state;
  }

  hosted(
    "the service worker keeps no page for a file, and replaces one that did",
    async ({ host, page }) => {
      // Not the app, which would install it by itself.
      await page.goto(`${host.url}/icon.svg`);
      host.sendPageFor(WORDS, Infinity);
      expect(await page.evaluate(install, "/sw.js")).toBe("redundant");
      expect(await page.evaluate(pagesKept)).not.toContainEqual(expect.stringMatching(WORDS));

      // The browser's own cache still has the page.
      host.sendPageFor(WORDS, 0);
      expect(await page.evaluate(install, "/sw.js")).toBe("activated");

      await page.evaluate(async () => {
        const cache = await caches.open((await caches.keys())[0]);
        const app = (await cache.keys()).find(({ url }) => /app-.*\.js/.test(url));
        await cache.put(app, await fetch("/"));
      });
      expect(await page.evaluate(install, "/sw.js?next")).toBe("activated");
      expect(await page.evaluate(pagesKept)).toEqual(["/offline.html"]);
    },
  );
});
