import { audit, expectToFit } from "../support/audit.ts";
import { DEAL as CARDS, cardwordsOn, MOVES } from "../support/cardwords.ts";
import { expect, test } from "../support/fixtures.ts";
import { DEAL, GAME } from "../support/games.ts";

test.use({ viewport: { width: 320, height: 568 } });

const openRow = (page) => page.locator(".word-rows > .open");

test("the gold button offers points only for a word that would be accepted", async ({
  page,
  table,
  server,
  day,
}) => {
  await server.deal(day, CARDS, "cardwords");
  const button = table.button("Play word");
  const bonuses = page.getByRole("list", { name: "Bonuses" }).getByRole("listitem");
  await table.open();
  await expect(bonuses).toHaveText([/^6\+ letters/, "3 vowels ×2", "JQXZ ×2", "Palindrome ×3"]);
  await page.keyboard.type("FIX");
  await expect(button).toHaveText("Play word · 20");
  await expect(bonuses.filter({ hasText: "earned" })).toHaveText(["JQXZ ×2, earned"]);
  await page.keyboard.type("P");
  await expect(button).toHaveText("Play word");
  await expect(button).not.toContainClass("primary");

  await cardwordsOn(page).open();
  await page.keyboard.type("CAT");
  await expect(button).toHaveText(/^Play word · \d+$/);
  await page.keyboard.type("M");
  await expect(button).toHaveText("Play word");
});

test("with reduced motion, a played word gives the same facts at once", async ({ page, table }) => {
  await table.open();
  await table.seed(GAME[554].slice(0, 2));
  await table.playWords(["OBJECTIVE"]);
  await expect(openRow(page).locator(".chip, .total")).toHaveText([
    "19",
    "+25 length",
    "×2 vowels",
    "×2 rare",
    "176",
  ]);
  await expect(table.goal).toHaveText(["Great, once you submit", "83 more for Bronze"]);
  await expect(table.said).toContainText("Great, once you submit. 83 more for Bronze.");
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await expectToFit(page, "a word's working");
  await audit(page, "a word's working");

  await page.keyboard.type("F");
  await expect(page.locator(".word-rows .total")).toHaveText("176(19+25)×2×2");
  await table.button("Remove OBJECTIVE").click();
  await expect(table.goal).toHaveText(["Gold is 586", "54 more for Good"]);
});

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  /** In the page: notes each total that the open row shows, each note played, and any confetti. */
  function record() {
    window.seen = { totals: [], notes: 0, confetti: false };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (...when) {
      seen.notes++;
      start.apply(this, when);
    };
    new MutationObserver(() => {
      const total = document.querySelector(".counting .total")?.textContent;
      if (total && Number(total) !== seen.totals.at(-1)) seen.totals.push(Number(total));
      seen.confetti ||= document.querySelector(".confetti") !== null;
    }).observe(document, { subtree: true, childList: true, characterData: true });
  }
  const seenOn = (page) => page.evaluate(() => seen);

  test("a word counts up card by card and then by each bonus, in silence, to a new grade", async ({
    page,
    table,
  }) => {
    await page.addInitScript(record);
    await table.open();
    await table.seed(GAME[554].slice(0, 2));
    await table.playWords(["OBJECTIVE"]);
    await expect
      .poll(() => seenOn(page))
      .toEqual({
        totals: [0, 1, 4, 9, 10, 12, 13, 14, 18, 19, 44, 88, 176],
        notes: 0,
        confetti: true,
      });
  });

  test("the next letter cuts a count short, and sound plays once it is switched on", async ({
    page,
    table,
    server,
    day,
  }) => {
    await server.deal(day, CARDS, "cardwords");
    await page.addInitScript(record);
    await page.clock.install();
    const cardwords = cardwordsOn(page);
    await cardwords.open();
    await table.button("Menu").click();
    await page.getByRole("switch", { name: "Sound" }).click();
    await page.keyboard.press("Escape");
    await expect.poll(async () => (await seenOn(page)).notes).toBeGreaterThan(0);
    await cardwords.spell(MOVES[0]);
    await expect(table.button("Play word")).toHaveText("Play word · 108");

    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
    await page.keyboard.press("Enter");
    await expect(openRow(page).locator(".total")).toHaveText("0");
    await page.keyboard.type("W");
    await expect(table.draft).toHaveValue("W");
    await expect(table.goal).toHaveText(["Gold is 476", "92 more to win"]);
  });

  test("the last word of Cardwords is counted on the table, and the game is sent meanwhile", async ({
    page,
    server,
    day,
  }) => {
    await server.deal(day, CARDS, "cardwords");
    await page.clock.install();
    const table = cardwordsOn(page);
    await table.open();
    await table.seed(MOVES.slice(0, -1));
    await table.spell(MOVES.at(-1));
    await expect(table.button("Play word")).toContainClass("primary");
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
    const sent = page.waitForResponse((answer) => answer.request().method() === "PUT");
    await page.keyboard.press("Enter");
    expect((await sent).ok()).toBe(true);
    await expect(table.scene("Set 6").locator(".counting")).toContainText(MOVES.at(-1).word);
    await expect(table.button("See your result")).toBeVisible();
    await expect(page.getByText(/· first try$/)).toBeVisible();
    await page.clock.resume();
    await expect(table.score).toHaveText("Score 280");
  });
});

test("a practice deal is solved in the browser, for a ladder of its own", async ({
  page,
  table,
}) => {
  await table.open(`/practice/decks/${[DEAL.deck, ...DEAL.markets].join("-")}`);
  await expect(table.goal).toHaveText([/^Gold is \d+$/, /^\d+ more for Good$/]);
  await table.button("Menu").click();
  await expect(page.getByRole("dialog")).toContainText(/most that everyday words.*Perfect\s*\d+/);
});
