import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { expect, test } from "../support/fixtures.ts";
import { GAME } from "../support/games.ts";

test.use({ serviceWorkers: "allow" });

const untilInstalled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("a whole game is played offline, through a reload, and delivered on reconnecting", async ({
  page,
  context,
  table,
}) => {
  await table.open();
  await untilInstalled(page);
  const manifest = await (await page.request.get("/manifest.webmanifest")).json();
  expect(manifest).toMatchObject({ name: "Wordhand", start_url: "/", display: "standalone" });
  for (const { src } of manifest.icons) {
    expect((await page.request.get(src)).headers()["content-type"]).toBe("image/png");
  }

  await context.setOffline(true);
  await table.play(GAME[554].slice(0, 2));
  await table.open();
  await expect(table.goal).toHaveText(["Gold is 586", "54 more for Good"]);
  await table.play(GAME[554].slice(2));
  await expect(table.score).toHaveText("Score 554");
  await expect(table.badge).toHaveText("Waiting to send");

  await context.setOffline(false);
  await expect(table.badge).toHaveText("Verified");
  await expect(table.scene("Your standing")).toContainText("Rank 1 of 1");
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
    await table.open(`${host.url}/play/decks`);
    await untilInstalled(page);
    await table.play(GAME[554].slice(0, 2));

    host.deploy();
    await page.evaluate(() => dispatchEvent(new Event("visibilitychange")));
    const isWaiting = () =>
      page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null);
    await expect.poll(isWaiting).toBe(true);
    await table.play(GAME[554].slice(2, 4));
    await expect(page.locator("html")).not.toHaveAttribute("data-release");

    await table.play(GAME[554].slice(4));
    await expect(page.locator("html")).toHaveAttribute("data-release", "2");
    await expect(table.score).toHaveText("Score 554");
    await expect(table.badge).toHaveText("Verified");
  } finally {
    host.stop();
  }
});

test("the installed game lets the reminder's address through to the server", async ({ page }) => {
  await page.goto("/");
  await untilInstalled(page);
  const saved = page.waitForEvent("download");
  await page.evaluate(() => location.assign("/reminder.ics?time=08:00&zone=UTC"));
  expect((await saved).suggestedFilename()).toBe("wordhand.ics");
});
