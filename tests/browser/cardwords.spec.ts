import { audit, expectToFit } from "../support/audit.ts";
import { cardwordsOn, DEAL, MOVES } from "../support/cardwords.ts";
import { test as base, expect } from "../support/fixtures.ts";

const test = base.extend({
  table: async ({ page, server, day }, use) => {
    await server.deal(day, DEAL, "cardwords");
    await use(cardwordsOn(page));
  },
});

test.use({ viewport: { width: 320, height: 568 }, hasTouch: true });

test("a game by touch resumes after a reload, and is sent while its last word is counted", async ({
  page,
  table,
}) => {
  await page.clock.install();
  await table.open();
  await expect(table.goal).toHaveText(["+32 if you use no extra", "168 more to win"]);
  await table.spell(MOVES[0], "tap");
  await expect(table.notice).toHaveText("Playing your first extra costs the 32 bonus.");
  await expect(table.button("Play word")).toHaveText("Play word · 108");
  await expectToFit(page, "a full word");
  await audit(page, "a full word");
  await page.setViewportSize({ width: 568, height: 320 });
  await expectToFit(page, "a full word, on a phone on its side");
  await table.button("Play word").tap();
  await table.play(MOVES.slice(1, 2), "tap");

  await table.spell(MOVES[2], "tap");
  await table.button("Use the 8 of hearts for U").tap();
  await table.button("Shuffle").tap();
  const order = await table.set.allTextContents();
  await page.reload();
  await expect.poll(table.cards).toEqual(["4D", "8H", "KH", "2D"]);
  expect(await table.set.allTextContents()).toEqual(order);
  await expect(table.letter("O", "2C")).toHaveAccessibleName(/spent$/);

  await table.seed(MOVES.slice(0, -1));
  await table.spell(MOVES.at(-1), "tap");
  await expect(table.button("Play word")).toContainClass("primary");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  const sent = page.waitForResponse(/\/attempts\/./);
  await table.button("Play word").tap();
  expect((await sent).ok()).toBe(true);
  await expect(table.scene("Set 6").locator(".counting")).toContainText(MOVES.at(-1).word);
  await table.button("See your result").tap();
  await page.clock.resume();
  await expect(table.score).toHaveText("Score 280");
});

test("the tutorial is played by keyboard, and an extra is spent only when it is chosen", async ({
  page,
  context,
  table,
}) => {
  const { keyboard } = page;
  await table.open("/tutorial/cardwords");
  // CA, from the top halves of the first two cards.
  await table.letter("C", "3S").press("Space");
  for (const key of ["ArrowRight", "Space"]) await keyboard.press(key);
  await table.enter("rd");
  await expect(table.said).toContainText("CARD");
  await table.button("Pass").press("Enter");
  await table.button("Yes, pass").press("Enter");
  await table.button("Cards seen").press("Enter");
  await expect(page.getByRole("cell", { name: /: Gone$/ })).toHaveCount(16);
  await audit(page, "the cards seen");
  await keyboard.press("Escape");

  await table.enter("pictures");
  await expect(table.notice).toContainText("The S needs an extra.");
  await expectToFit(page, "a word that needs an extra");
  // AZERTY's key 1, which types an ampersand.
  const key = { type: "keyDown", key: "&", text: "&", code: "Digit1" };
  await (await context.newCDPSession(page)).send("Input.dispatchKeyEvent", key);
  await expect(table.letter("S", "6C")).toHaveAttribute("aria-pressed", "true");
  await keyboard.press("Enter");
  await expect(table.said).toContainText("PICTURES, ×3 eight letters");
  await expect(table.scene("End of the tutorial")).toBeVisible();
});

test("practice gives hints with their cards, and fetches no other game's table", async ({
  page,
  table,
}) => {
  const written = [DEAL.extras, ...DEAL.sets].map((cards) => cards.join("")).join("-");
  await table.open(`/practice/cardwords/${written.replace(/KD(.*)JC/, "JC$1KD")}`);
  await table.button("Hint").click();
  await table.button("Show me").click();
  await expect(page.locator(".coach")).toContainText(/[♠♥♦♣].*You can finish on/);
  await expectToFit(page, "a hint");

  const files = await page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  const tables = files.flatMap(
    (url) => /\/(decks|run|cardwords)-[\w-]{8}\.js/.exec(url)?.[1] ?? [],
  );
  expect(tables).toEqual(["cardwords"]);
});
