import { expect, test } from "../support/fixtures.ts";
import { GAME } from "../support/games.ts";

const lose = (page, file, times) =>
  page.route(file, (route) => route.fulfill({ status: 404 }), { times });

function countLoads(page) {
  const loads = [];
  page.on("request", (request) => request.isNavigationRequest() && loads.push(request.url()));
  return loads;
}

test("a page whose styles or whose screen has gone reloads by itself", async ({ page }) => {
  const loads = countLoads(page);
  await lose(page, /\/assets\/app-.*\.css$/, 1);
  await page.goto("/rules");
  await expect.poll(() => loads.length).toBe(2);
  await expect(page.locator("body")).toHaveCSS("margin", "0px");

  await page.evaluate(() => sessionStorage.clear());
  await page.route(/\/assets\/credits-.*\.js$/, (route) =>
    loads.length < 4 ? route.fulfill({ status: 404 }) : route.continue(),
  );
  await page.goto("/credits");
  await expect(page.getByRole("heading", { name: "Credits", exact: true })).toBeVisible();
  expect(loads).toHaveLength(4);
});

test("a game is still sent if the code that sends it was lost", async ({ page, table }) => {
  await lose(page, /\/assets\/background-.*\.js$/, 1);
  await table.open();
  await table.seed(GAME[57]);
  await expect(table.badge).toHaveText("Verified");
});

test("a drawn page is not reloaded for a screen's styles that are still on their way", async ({
  page,
  table,
}) => {
  const asked = [];
  page.on("request", (request) => asked.push(new URL(request.url()).pathname));
  await page.route("**/slow.css", () => {});
  await page.addInitScript(() => {
    const link = Object.assign(document.createElement("link"), {
      rel: "stylesheet",
      href: "/slow.css",
    });
    addEventListener("load", () => document.head.prepend(link));
  });
  await table.open();
  await table.playWords(["FUR"]);
  expect(asked).toContain("/slow.css");
  expect(asked).not.toContain("/api/v1/health");
});

test("a script that stays gone is tried twice more, and then the page says so", async ({
  page,
}) => {
  const loads = countLoads(page);
  await page.clock.install();
  await lose(page, /\/assets\/app-.*\.js$/);
  await page.goto("/rules");
  await expect(async () => {
    await page.clock.fastForward("00:05");
    expect(await page.getByRole("alert").allTextContents()).toEqual([
      expect.stringContaining("could not be loaded"),
    ]);
  }).toPass({ intervals: [100], timeout: 15_000 });
  expect(loads).toHaveLength(3);
});
