import { audit } from "../support/audit.ts";
import { expect, test } from "../support/fixtures.ts";
import { GAME } from "../support/games.ts";

test.use({ serviceWorkers: "allow", viewport: { width: 390, height: 844 } });

test("a word's meaning opens in place, is kept for offline, and goes into the word book", async ({
  page,
  context,
  table,
}) => {
  const fetched = [];
  context.on("request", (request) => fetched.push(request.url()));
  const sheet = page.getByRole("dialog", { name: "FURS" });
  await table.open();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await table.playWords(["FURS"]);
  expect(fetched.filter((url) => url.includes("/definitions/"))).toEqual([]);

  await page.keyboard.type("O");
  await table.button("FURS").click();
  await table.button("Close").click();
  await page.keyboard.type("V");
  await table.button("FURS").click();
  await expect(sheet).toContainText("plural of fur");
  await table.button("Save").click();
  await expect(sheet).toContainText("Saved in your word book");
  await audit(page, "a word's meaning");
  await table.enter("A");
  await expect(sheet).toBeHidden();
  await expect(table.button("Remove OVA")).toBeVisible();

  await table.seed(GAME[474]);
  await expect(table.badge).toHaveText(/Verified/);
  await page.goto("/you/words");
  await expect(page.getByRole("list", { name: "Played words" })).toContainText(/EXPLICIT.*144/);
  const lookUp = async (word) => {
    await page.getByLabel("Look up any word").fill(word);
    await page.keyboard.press("Enter");
  };
  await lookUp("qzx");
  await expect(page.getByRole("alert")).toContainText("not in our dictionary");
  await audit(page, "the word book");
  await lookUp("aecidial");
  await expect(page.getByRole("link", { name: "Try Wiktionary" })).toHaveAttribute(
    "href",
    "https://en.wiktionary.org/wiki/aecidial#English",
  );
  await page.keyboard.press("Escape");

  const saved = page.getByRole("list", { name: "Saved words" }).getByRole("button");
  const kept = () => caches.open("definitions").then(async (cache) => (await cache.keys()).length);
  await expect.poll(() => page.evaluate(kept)).toBe(3);
  await context.setOffline(true);
  await page.reload();
  await saved.click();
  await expect(sheet).toContainText("plural of fur");
  await context.setOffline(false);
  await table.button("Unsave").click();
  await table.button("Close").click();
  await expect(saved).toHaveCount(0);
});
