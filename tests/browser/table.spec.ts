import { audit, expectToFit } from "../support/audit.ts";
import { expect, test } from "../support/fixtures.ts";
import { DEAL, GAME } from "../support/games.ts";

const SMALL = { width: 320, height: 568 };
const SCREENS = [{ width: 568, height: 320 }, { width: 1280, height: 800 }, SMALL];

test.use({ viewport: SMALL });

function overlap(a, b) {
  const meets = (from, size) => a[from] < b[from] + b[size] && b[from] < a[from] + a[size];
  return meets("x", "width") && meets("y", "height");
}

test("every scene fits and passes axe, and no way on lies where the last one did", async ({
  page,
  table,
}) => {
  let last = [];
  async function check(scene, wayOn) {
    const boxes = [];
    for (const screen of SCREENS) {
      await page.setViewportSize(screen);
      await expectToFit(page, `${scene}, ${screen.width} wide`);
      const box = await table.button(wayOn).boundingBox();
      const isUnder = last.length > 0 && overlap(box, last[boxes.length]);
      expect.soft(isUnder, `${wayOn} is under the last tap, ${screen.width} wide`).toBe(false);
      boxes.push(box);
    }
    last = boxes;
    await audit(page, scene);
  }

  await table.open();
  await table.button("Skip").click();
  await expect(table.button("Reset Round")).toBeHidden();
  await table.playWords(["FURS"]);
  await expect(table.notice).toContainText("Each card serves once");
  await table.playWords(["OVA"]);
  await table.enter("EXPLICITS");
  await expect(table.notice).toHaveText("The S is in FURS, and each card serves once.");
  await check("a round, with a refusal", "Play word");
  const firstCard = await table.deck.first().elementHandle();

  await page.keyboard.press("Backspace");
  await table.enter("");
  await expect(table.scene("Crown word")).toContainText("EXPLICIT wins the crown!");
  await check("a whole round", "Submit Round");
  await table.button("Submit Round").click();
  await expect(table.upgrade("J"), "face down").toBeHidden();
  await check("a market's introduction", "Start Market");

  await table.button("Start Market").click();
  await table.swap({ out: "S", in: "J" });
  await page.keyboard.type("OBJECTIVE\nFUR\nPIX");
  await expect(table.button("Swap 2 cards · costs 6")).toBeVisible();
  await check("a market, with a whole plan", "Lock in changes");
  await table.button("Lock in changes").click();
  await check("a market's summary", "Start next round");
  expect(await firstCard.evaluate((card) => card.isConnected), "the cards stay").toBe(true);

  await table.button("Menu").click();
  await expect(page.getByRole("dialog")).toContainText("Swap prices");
  await audit(page, "the menu");
  await table.button("Give up").click();
  await table.button("Yes, give up").click();
  await expect(table.scene("Round 1")).toBeVisible();
  await expect(table.figure("Bank")).toHaveText("0");
});

test("in forced colours shapes tell all, and in a 32 px font the clock stays in view", async ({
  page,
  context,
  table,
}) => {
  const session = await context.newCDPSession(page);
  await session.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await page.emulateMedia({ forcedColors: "active" });
  const shapeOf = (target) =>
    target.evaluate((element) => {
      const style = getComputedStyle(element);
      return `${style.borderTopStyle} ${style.borderTopWidth} ${style.textDecorationLine}`;
    });
  const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

  await table.open();
  await table.playWords(["FUR"]);
  await page.keyboard.type("XZ");
  const cards = ["S, 1 point", "X, 5 points", "F, 4 points, used in FUR"].map(table.button);
  expect(new Set(await Promise.all(cards.map(shapeOf))).size).toBe(3);
  expect(await shapeOf(page.locator(".tile", { hasText: "Z" }))).toContain("line-through");
  expect(await overflow()).toBe(0);

  await table.seed(GAME[554].slice(0, 1));
  await table.button("Start Market").click();
  await table.swap({ out: "S", in: "J" });
  await expect(table.deck.first()).toContainText("was S");
  await table.button("Lock in changes").scrollIntoViewIfNeeded();
  await expect(table.button("Menu")).not.toBeInViewport();
  await expect(page.getByRole("timer")).toBeInViewport({ ratio: 1 });
  expect(await overflow()).toBe(0);
});

test("a market's time cannot be set back, and typing stops when it runs out", async ({
  page,
  table,
}) => {
  const setBack = async () =>
    page.clock.setSystemTime((await page.evaluate(() => Date.now())) - 3_600_000);
  await page.clock.install();
  await table.open();
  await table.seed(GAME[554].slice(0, 1));
  await table.button("Start Market").click();
  await page.clock.fastForward("00:30");
  await setBack();
  await page.clock.fastForward("00:31");
  await expect(table.said).toContainText("Under 60 seconds left.");
  await page.keyboard.type("FUR");

  await page.reload();
  await expect(table.figure("Time left")).toHaveText(/^0:[2-5]\d$/);
  expect(await table.plan()).toEqual(["FUR"]);
  await setBack();
  await page.clock.fastForward("01:00");
  await expect(page.getByRole("heading", { name: "Time's up: no swaps" })).toBeVisible();
  await page.keyboard.type("\nLIP\n");
  await table.button("Start next round").click();
  await expect(table.draft).toHaveValue("");
  expect(await table.words()).toEqual([]);
});

test("the tutorial is one round and one swap, and then asks before today's game", async ({
  page,
  table,
}) => {
  const pointed = page.locator(".pointed");
  await table.open();
  await page.getByRole("link", { name: "Learn in a minute" }).click();
  for (const word of ["CAT", "WOW", "MARINE"]) {
    for (const _ of word) await pointed.click();
    await table.button("Play word").click();
  }
  await expectToFit(page, "the tutorial's round");
  await table.button("Submit Round").click();
  await table.button("Start Market").click();
  await table.swap({ out: "D", in: "X" });
  await expect(page.locator(".coach")).toContainText("EXCLAIM would score 116");
  await expectToFit(page, "the tutorial's market");
  await table.button("Lock in changes").click();

  await expect(table.scene("End of the tutorial")).toBeVisible();
  await expect(page).toHaveURL("/tutorial/decks");
  await audit(page, "the end of the tutorial");
  await page.getByRole("link", { name: "Play today's cards" }).click();
  await expect.poll(table.letters).toBe(DEAL.deck);
  await expect(table.figure("Bank")).toHaveText("0");
  await expect(page.getByText("New here?")).toBeHidden();
});
