import { buildFilter } from "@wordhand/dictionary/filter";
import { DEAL as CARDWORDS } from "../support/cardwords.ts";
import { expect, test } from "../support/fixtures.ts";
import { GAME } from "../support/games.ts";

test.use({ hasTouch: true, reducedMotion: "no-preference" });

const PHONE = { width: 320, height: 568 };
const FONTS = ["Fraunces 700", "Inter 400", "Inter 600"];

/** Opens a page with the app's script held back, and gives the way to let it in. */
async function openWithoutApp(page, path) {
  const { promise, resolve } = Promise.withResolvers();
  await page.route("**/assets/app-*.js", (route) => promise.then(() => route.continue()));
  await page.goto(path, { waitUntil: "commit" });
  await page.locator("#app[data-drawn] main").waitFor({ state: "attached" });
  return async () => {
    resolve();
    await page.locator("#app:not([data-drawn])").waitFor();
  };
}

/** Where each thing that can be pressed, and each heading, is. */
function layoutOf(page) {
  return page.evaluate(async () => {
    await document.fonts.ready;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const parts = [...document.querySelectorAll("main :is(a, button, h1, h2)")];
    return parts
      .filter((element) => element.checkVisibility())
      .map((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return [element.ariaLabel ?? element.textContent, ...[x, y, width, height].map(Math.round)];
      });
  });
}

const fontsInUse = (page) =>
  page.evaluate(() =>
    [...document.fonts]
      .filter(({ status }) => status === "loaded")
      .map(({ family, weight }) => `${family} ${weight}`),
  );

test("a page that is not drawn fetches its fonts", async ({ page }) => {
  await page.goto("/rules");
  await expect.poll(() => fontsInUse(page)).toEqual(FONTS);
});

for (const path of ["/", "/play/decks", "/play/cardwords"]) {
  test(`${path} is drawn before the script, and nothing moves or is fetched when it takes over`, async ({
    page,
    server,
    day,
  }) => {
    await server.deal(day, CARDWORDS, "cardwords");
    const fetched = [];
    page.on(
      "request",
      (request) =>
        /daily(\/\w+)?$|targets$|fonts-|woff2$/.test(request.url()) && fetched.push(request.url()),
    );
    await page.setViewportSize(path === "/" ? { width: 1280, height: 800 } : PHONE);
    const start = await openWithoutApp(page, path);
    await expect.poll(() => fontsInUse(page)).toEqual(FONTS);
    const drawn = await layoutOf(page);
    expect(drawn.length).toBeGreaterThan(5);
    await start();
    expect(await layoutOf(page)).toEqual(expect.arrayContaining(drawn));
    expect(fetched).toEqual([]);
  });
}

test("taps and keys that come before the script are kept, in order", async ({ page, table }) => {
  const start = await openWithoutApp(page, "/play/decks");
  const card = (letter) => table.deck.filter({ hasText: letter }).first();
  await card("F").tap();
  await expect(card("F")).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.type("ux");
  await page.keyboard.press("Backspace");
  await card("R").tap();
  await table.button("Play word").tap();
  await card("L").tap();
  await start();
  await expect(table.button("Remove FUR")).toBeVisible();
  await expect(table.draft).toHaveValue("L");
});

test("words are laid down before the lexicon comes, and it has the last word on a round", async ({
  page,
  table,
}) => {
  const { promise, resolve } = Promise.withResolvers();
  await page.route("**/words.txt", (route) => promise.then(() => route.continue()));
  await table.open();
  await table.enter("FUR");
  await table.enter("OVA");
  await expect(table.button("Remove OVA")).toBeVisible();

  const misled = Buffer.from(buildFilter(["XIC"])).toString("base64");
  await page
    .locator("#opening-words")
    .evaluate((filter, text) => filter.replaceChildren(text), misled);
  await table.enter("XIC");
  await table.button("Submit Round").click();
  await expect(table.notice).toContainText("Fetching the dictionary");
  resolve();
  await expect(table.notice).toContainText("XIC is not in the dictionary.");
  await expect(table.button("Remove XIC")).toBeHidden();
  await expect(page.getByText("Round 1").first()).toBeVisible();
});

test("a saved game never shows the opening cards", async ({ page, table }) => {
  await table.open();
  await table.seed(GAME[554].slice(0, 2));
  const start = await openWithoutApp(page, "/play/decks");
  await expect(table.deck.first()).toBeHidden();
  await start();
  await expect(page.getByText("Round 2")).toBeVisible();
  await table.enter("FUR");
});
