import { expect, test } from "../support/fixtures.ts";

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
  await lose(page, /\/assets\/privacy-.*\.js$/, 1);
  await page.goto("/privacy");
  await expect(page.getByRole("heading", { name: "Privacy", exact: true })).toBeVisible();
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
  }).toPass({ intervals: [100] });
  expect(loads).toHaveLength(3);
});
