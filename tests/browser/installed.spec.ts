import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { CURRENT_VERSION } from "@wordhand/dictionary";
import { addDays } from "@wordhand/engine";
import { expect, test } from "../support/fixtures.ts";
import { DEAL, GAME } from "../support/games.ts";

test.use({ serviceWorkers: "allow" });

const untilInstalled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** In the page: the addresses in the service worker's cache, which is the only one. */
async function keptFiles() {
  const cache = await caches.open((await caches.keys())[0]);
  return (await cache.keys()).map(({ url }) => url).sort();
}

test("the installed game opens without its cache, refills it, and then plays offline", async ({
  page,
  context,
  table,
  server,
  day,
}) => {
  // Only the current dictionary is kept for offline.
  await server.deal(addDays(day, 1), DEAL, "decks", CURRENT_VERSION);
  await server.setClock(`${addDays(day, 1)}T12:00Z`);
  await table.open();
  await untilInstalled(page);
  const whole = await page.evaluate(keptFiles);
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await table.open();
  await expect.poll(() => page.evaluate(keptFiles)).toEqual(whole);

  const saved = page.waitForEvent("download");
  await page.evaluate(() => location.assign("/reminder.ics?time=08:00&zone=UTC"));
  expect((await saved).suggestedFilename()).toBe("wordhand.ics");

  // Or the browser's own cache would stand in for the service worker's.
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  await context.setOffline(true);
  await page.clock.install();
  await table.open();
  await table.seed(GAME[554].slice(0, 4));
  await table.play(GAME[554].slice(4));
  await expect(table.badge).toBeVisible();
  await page.clock.fastForward("00:05");
  await expect(table.badge).toHaveText("Waiting to send");
  await table.button("Copy").click();
  await page.clock.runFor("00:04");
  await expect(page.getByRole("dialog")).toContainText("this link opens only the deal");

  await page.goto("/practice/decks");
  await table.button("New deal").click();
  await table.button("Hint").click();
  await expect(page.locator(".coach"), "practice is dealt and solved").toContainText("Look for", {
    timeout: 60_000,
  });

  await page.goto("/play/decks");
  await context.setOffline(false);
  await expect(table.badge).toContainText(/verified/i);
});

/** The game, through a host on which `deploy` publishes a second version of the page. */
async function startHost(game) {
  let edit = (text) => text;
  const host = createServer(async (request, response) => {
    const body = request.method === "GET" ? undefined : await buffer(request);
    const headers = { cookie: request.headers.cookie ?? "" };
    const answer = await fetch(game + request.url, { method: request.method, headers, body });
    const passed = [...answer.headers].filter(([name]) =>
      /^(content-type|set-cookie|server-time)$/.test(name),
    );
    const isEdited = request.url === "/sw.js" || /html/.test(answer.headers.get("content-type"));
    response.writeHead(answer.status, passed.flat());
    response.end(isEdited ? edit(await answer.text()) : await answer.bytes());
  }).listen(0, "127.0.0.1");
  await once(host, "listening");
  return {
    url: `http://localhost:${host.address().port}`,
    deploy() {
      edit = (text) =>
        text.replace("<html", "<html data-release=2").replace(/(revision"?:")/g, "$1two-");
    },
    stop: () => host.close().closeAllConnections(),
  };
}

test("a deploy in mid-game loses nothing, and the new version takes over after it", async ({
  page,
  table,
  server,
}) => {
  const host = await startHost(server.url);
  try {
    await page.clock.install();
    await table.open(`${host.url}/play/decks`);
    await untilInstalled(page);
    await table.seed(GAME[554].slice(0, 4));

    host.deploy();
    await page.evaluate(() => dispatchEvent(new Event("visibilitychange")));
    const isWaiting = () =>
      page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null);
    await expect.poll(isWaiting).toBe(true);
    await page.clock.fastForward("00:10");
    await table.playWords(GAME[554][4].words);
    expect(await isWaiting()).toBe(true);

    await page.keyboard.press("Enter");
    await expect(page.locator("html")).toHaveAttribute("data-release", "2");
    await expect(table.score).toContainText("554");
  } finally {
    host.stop();
  }
});
