import { expectToFit } from "../support/audit.ts";
import { DEAL as CARDS, cardwordsOn, MOVES } from "../support/cardwords.ts";
import { expect, test } from "../support/fixtures.ts";
import { DEAL, GAME } from "../support/games.ts";
import { moveTo } from "../support/navigation.ts";
import { fillIn, playAs } from "../support/people.ts";

test.beforeEach(({ server, day }) => server.deal(day, CARDS, "cardwords"));

/** Calls `check` on each scene of both games' tables, at its fullest. */
async function visitTables(table, check) {
  await table.open();
  await table.playWords(["EXPLICIT", "FURS"]);
  await table.enter("OVZ");
  await check("a round");
  await table.seed(GAME[554].slice(0, 1));
  await expect(table.button("Start Market")).toBeVisible();
  await check("a market's introduction");
  await table.button("Start Market").click();
  await expect(table.button("Lock in changes")).toBeVisible();
  await check("a market");
  await table.button("Lock in changes").click();
  await check("a market's summary");

  const cardwords = cardwordsOn(table.page);
  await moveTo(table.page, "/play/cardwords");
  await cardwords.spell(MOVES[0]);
  await check("a set");
}

/** In the page: does as Chrome's translation does, into a language that is English in brackets. */
function translate() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts) {
    const parent = text.parentElement;
    if (!text.data.trim() || !parent.translate || parent.closest("font, script, style")) continue;
    text.before(Object.assign(document.createElement("font"), { textContent: `[${text.data}]` }));
    text.remove();
  }
}

test("a translated page keeps its letters and words, and its changing text", async ({
  page,
  table,
}) => {
  const main = page.locator(".scene .button:not([aria-label])");
  await page.clock.install();
  await table.open();
  await table.enter("FURP");
  await expect(table.notice).toContainText("dictionary");
  await page.evaluate(translate);
  expect(await table.letters()).toBe(DEAL.deck);
  await expect(page.locator(".tile")).toHaveText([..."FURP"]);
  await expect(table.notice).toContainText("FURP[ is not in the dictionary.]");
  await expect(main).toHaveText("[Play word]");

  await page.keyboard.press("Backspace");
  await table.enter("");
  await table.playWords(["LIP", "OVA"]);
  await expect(main).toHaveText("Submit Round · 19");
  await expect(table.goal.last()).toHaveText("99 more for Solid");
  await page.evaluate(translate);
  await page.keyboard.press("Enter");
  await expect(page.locator(".brand")).toHaveText(/^Market 1.*of.*2$/);

  await page.keyboard.press("Enter");
  await expect(page.getByRole("timer")).toBeVisible();
  await page.evaluate(translate);
  await page.clock.fastForward("01:45");
  await expect(table.figure("Nearly out!")).toHaveText(/^0:[01]\d$/);

  // "Show original" swaps each translation for a copy of the text that it replaced.
  await page.evaluate(() => {
    for (const font of document.querySelectorAll("font")) {
      font.replaceWith(font.textContent.slice(1, -1));
    }
  });
  await expect(page.locator(".brand")).toHaveText("Market 1 of 2");
  for (const name of ["Lock in changes", "Start next round"]) await table.button(name).click();
  await expect(page.locator(".brand")).toHaveText("Round 2 of 3");
});

test("away from the table too, words and codes are not translated", async ({
  page,
  table,
  day,
}) => {
  await playAs(page, day, GAME[57]);
  await page.goto("/you/words");
  await fillIn(page, "Look up any word", "furp");
  await expect(page.getByRole("alert")).toBeVisible();
  await table.button("FUR").click();
  await expect(page.getByRole("definition").first()).toBeVisible();
  await page.evaluate(translate);
  await expect(page.getByRole("dialog").getByRole("heading")).toHaveText("FUR");
  await expect(page.locator("main .warning")).toContainText("FURP[ is not");

  await page.goto("/account");
  await table.button("Make a recovery code").click();
  await expect(table.button("I have saved it")).toBeVisible();
  await page.evaluate(translate);
  await expect(page.locator(".secret")).toHaveText(/^[\w-]+$/);
});

test("on a phone on its side, each table is seen whole, and the result opens at its top", async ({
  page,
  table,
}) => {
  await visitTables(table, async (screen) => {
    for (const [width, height] of [
      [915, 412],
      [844, 390],
    ]) {
      await page.setViewportSize({ width, height });
      await expectToFit(page, `${screen} at ${width} × ${height}`);
    }
  });
  await page.setViewportSize({ width: 500, height: 300 });
  await table.button("Play word").scrollIntoViewIfNeeded();
  await table.seed(MOVES);
  await expect(table.score).toBeVisible();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

/** In the page: text that is off the side of the screen, or printed over other text. */
function unreadable() {
  const walker = document.createTreeWalker(document.querySelector("#app"), NodeFilter.SHOW_TEXT);
  const isClipped = (element) =>
    element && (getComputedStyle(element).clipPath !== "none" || isClipped(element.parentElement));
  const lines = [];
  while (walker.nextNode()) {
    const { data, parentElement: parent } = walker.currentNode;
    const isSeen = parent.checkVisibility({ visibilityProperty: true }) && !isClipped(parent);
    if (!data.trim() || !isSeen || parent.closest(".card")) continue;
    const range = new Range();
    range.selectNodeContents(walker.currentNode);
    for (const box of range.getClientRects()) lines.push({ data, box });
  }
  // A line's box is taller than its letters, so only its middle half counts.
  const overlaps = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
    Math.abs(a.top + a.bottom - b.top - b.bottom) < (a.height + b.height) / 2;
  return lines
    .filter(
      ({ box }, index) =>
        box.left < 0 ||
        box.right > innerWidth ||
        lines.slice(0, index).some((other) => overlaps(box, other.box)),
    )
    .map(({ data }) => data);
}

test("with a default font of 32 px, everything can be read and reached", async ({
  page,
  context,
  table,
}) => {
  await page.request.post("/api/v1/players");
  const name = "Great-grandmother Wolstenholme";
  await expect(await page.request.patch("/api/v1/me", { data: { name } })).toBeOK();
  const session = await context.newCDPSession(page);
  await session.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  const check = async (screen) => {
    await expect(page.locator("html")).toHaveCSS("font-size", "32px");
    expect.soft(await page.evaluate(unreadable), screen).toEqual([]);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect.soft(width, `${screen} scrolls sideways`).toBe(390);
  };
  await visitTables(table, check);
  await table.seed(MOVES);
  await expect(table.badge).toHaveText("Verified");
  await check("the result");
  const make = async (path, data) => (await page.request.post(`/api/v1${path}`, { data })).json();
  const league = await make("/leagues", { name: "Sunday Lunch" });
  const room = await make("/rooms", { game: "decks" });
  for (const path of [
    ...["/", "/boards/cardwords", "/rules", "/archive", "/practice", "/verify", "/leagues"],
    ...["/you", "/you/words", "/trophies", "/divisions", "/account", "/sign-in", "/live"],
    ...[`/leagues/${league.id}`, `/r/${room.code}`],
  ]) {
    const lastTitle = await page.title();
    await moveTo(page, path);
    await expect(page).not.toHaveTitle(lastTitle);
    await expect(page.locator("main .panel:not(.pending)").first()).toBeVisible();
    await check(path);
  }
});

test("in forced colours, buttons and bars are still seen, and an earned bonus is marked", async ({
  page,
  table,
  server,
  day,
}) => {
  await Promise.all(Array.from({ length: 20 }, () => server.playAsGuest(day, GAME[554])));
  await page.emulateMedia({ forcedColors: "active" });
  await table.open();
  await page.keyboard.type("FIX");
  const bonuses = page.getByRole("list", { name: "Bonuses" }).getByRole("listitem");
  await expect(bonuses.filter({ hasText: "JQXZ" })).toHaveCSS("outline-style", "solid");
  await expect(bonuses.filter({ hasText: "Palindrome" })).toHaveCSS("outline-style", "none");
  for (const edged of [table.button("Play word"), table.card("S"), page.locator(".track")]) {
    await expect(edged).toHaveCSS("border-top-style", "solid");
  }

  await playAs(page, day, GAME[57]);
  await page.goto("/boards/decks");
  const bar = page.locator(".histogram span:not(.own)").first();
  await expect(bar).toHaveCSS("background-color", "rgb(0, 0, 0)");
});

test("a browser that is too old is told so before a card is dealt", async ({ page, table }) => {
  await page.addInitScript(() => delete Array.prototype.toReversed);
  await page.goto("/play/decks");
  await expect(page.getByRole("alert")).toContainText("This browser is too old");
  await page.waitForLoadState("networkidle");
  await expect(table.deck).toHaveCount(0);
});
