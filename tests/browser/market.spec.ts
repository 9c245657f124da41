import { audit, expectToFit } from "../support/audit.ts";
import { test as base, expect } from "../support/fixtures.ts";
import { DEAL, GAME } from "../support/games.ts";
import { tableOn } from "../support/table.ts";

/** The table at the first market's introduction, after EXPLICIT, FURS and OVA. */
const test = base.extend({
  table: async ({ table }, use) => {
    await table.open();
    await table.seed(GAME[554].slice(0, 1));
    await expect(table.scene("Before market 1")).toBeVisible();
    await use(table);
  },
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  test("a round is planned by touch, swapped for in one tap, and played", async ({
    page,
    table,
  }) => {
    await table.button("Start Market").tap();
    await expect.poll(table.plan).toEqual(["EXPLICIT", "FURS", "OVA"]);
    await expect(table.card("S")).toHaveAccessibleDescription("needed for FURS");

    await table.planRow(2).tap();
    await table.button("Delete letter").tap();
    await expect(table.card("S")).toHaveAccessibleDescription("spare");
    for (const [row, word] of [
      [3, "PIX"],
      [1, "OBJECTIVE"],
    ]) {
      await table.button(`Clear word ${row}`).tap();
      for (const letter of word)
        await (DEAL.deck.includes(letter) ? table.card(letter) : table.upgrade(letter)).tap();
    }
    await expect(table.upgrade("J")).toHaveAccessibleDescription("for OBJECTIVE");
    await expect(table.notice).toContainText("Then the plan gains 37");
    await expect(table.figure("Plan gain")).toHaveText("…");
    await table.button("What does OBJECTIVE mean?").tap();
    await expect(page.getByRole("dialog", { name: "OBJECTIVE" })).toContainText("goal");
    await table.button("Close").click();
    await expectToFit(page, "a plan");
    await audit(page, "a plan");
    await page.setViewportSize({ width: 844, height: 390 });
    await expectToFit(page, "a plan, on a phone on its side");

    await table.button("Swap 3 costs 6").tap();
    await expect(table.figure("After lock")).toHaveText("152");
    await expect(table.figure("Plan gain")).toHaveText("+37");
    await table.button("Lock in changes").click();
    await table.button("Start next round").click();
    await expect(page.getByText("From your plan")).toBeVisible();
    for (const word of GAME[554][2].words) {
      // Each word moves under the finger, where a quick tap would be taken for a double one.
      await page.waitForTimeout(450);
      await table.planned(word).tap();
    }
    await expect.poll(table.words).toEqual(["OBJECTIVE", "FUR", "PIX"]);
  });
});

test("a round is planned by keyboard, and a reload and a second tab show the plan", async ({
  page,
  context,
  table,
}) => {
  const { keyboard } = page;
  await keyboard.press("Enter");
  await expect(table.planRow(1)).toBeVisible();
  await table.enter("EXPLOIT");
  await keyboard.press("Backspace");
  await keyboard.press("ArrowDown");
  await keyboard.type("VIW");
  await expect(table.notice).toHaveText("VIW is not in the dictionary.");
  await keyboard.press("Backspace");
  await keyboard.type("EW");
  await expect.poll(table.plan).toEqual(["EXPLOIT", "FUR", "VIEW"]);

  const offer = table.button("Swap 2 costs 2");
  for (let presses = 0; presses < 6; presses++) await keyboard.press("Tab");
  await expect(offer).toBeFocused();
  await keyboard.press("Enter");
  await expect(table.said).toContainText("Swap S and A for E and W.");
  await expect(table.planRow(3)).toBeFocused();

  await page.reload();
  const other = tableOn(await context.newPage());
  await other.open();
  await expect.poll(other.plan).toEqual(["EXPLOIT", "FUR", "VIEW"]);
  await other.button("Clear word 2").click();
  await expect.poll(table.plan).toEqual(["EXPLOIT", "", "VIEW"]);
  await table.button("Lock in changes").press("Enter");
  await expect(table.scene("Market 1 summary")).toBeFocused();
  await keyboard.press("Enter");
  await expect(table.planned("VIEW")).toBeVisible();
});

test("Escape puts a held card down, and a deck card dragged to an upgrade is swapped", async ({
  page,
  table,
}) => {
  await table.button("Start Market").click();
  for (const card of [table.upgrade("J"), table.card("S")]) {
    await card.click();
    await expect(page.getByRole("button", { pressed: true })).toHaveCount(1);
    await page.keyboard.press("Escape");
    await expect(page.getByRole("button", { pressed: true })).toHaveCount(0);
  }
  await table.upgrade("J").dragTo(table.upgrade("W"));
  await table.card("S").dragTo(table.upgrade("J"));
  await expect.poll(table.letters).toBe(DEAL.deck.replace("S", "J"));
  await table.button("J, was S, 5 points").dragTo(page.getByRole("button", { name: /^J.*undo$/ }));
  await expect.poll(table.letters).toBe(DEAL.deck);
});

test("the market's time runs on when the device's clock is set back", async ({ page, table }) => {
  const setBack = async () =>
    page.clock.setSystemTime((await page.evaluate(() => Date.now())) - 3_600_000);
  await page.clock.install();
  await page.reload();
  await table.button("Start Market").click();
  await page.clock.fastForward("00:30");
  await setBack();
  await page.clock.fastForward("00:30");
  await expect(table.figure("Time left")).toHaveText(/^0:[345]\d$/);

  await page.reload();
  await expect(table.figure("Time left")).toHaveText(/^0:[2-5]\d$/);
  await setBack();
  await page.clock.fastForward("01:00");
  await expect(page.getByRole("heading", { name: "Time's up: no swaps" })).toBeVisible();
});
