import { addDays } from "@wordhand/engine";
import { audit, expectToFit } from "../support/audit.ts";
import { copiedBy } from "../support/files.ts";
import { expect, test } from "../support/fixtures.ts";
import { rowsOn } from "../support/people.ts";
import { RUN_DEAL, runOn, WON_RUN } from "../support/run.ts";

test.beforeEach(({ server, day }) => server.deal(day, RUN_DEAL, "run"));

test.describe("on the smallest phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true });

  test("a run is won by touch, through a reload, and reaches the board and a friend", async ({
    page,
    stranger,
    server,
    day,
  }) => {
    const run = runOn(page);
    async function spell(word) {
      for (const letter of word) await run.card(letter).tap();
    }
    await run.open();
    await expect(page.getByText("Hand 6: only words of 4, 6 or 8 letters")).toBeVisible();
    await run.offered("watch").tap();
    await run.button("Take Watch").tap();
    await run.button("Watch").tap();
    await expect(page.getByRole("dialog")).toContainText("×3 if it ends in ED, ER or ING");
    await run.button("Close").tap();
    await spell("HUMAN");
    await expect(run.held).toHaveText(["Watch"]);
    await spell("ISED");
    await expect(run.held).toHaveText(["Watch×3"]);
    await run.button("Play word").tap();
    await run.bank.tap();
    await expect(run.scene("Joker for hand 2")).toContainText("Hand won with 378");

    await run.play(WON_RUN.slice(2, 10));
    await run.offered("beanstalk").tap();
    await expectToFit(page, "the last offer");
    await audit(page, "the last offer");
    await run.button("Take Beanstalk").tap();
    await spell("SHE");
    await run.button("Play word").tap();
    await expect(run.notice).toHaveText(
      "SHE breaks the house rule: only words of 4, 6 or 8 letters.",
    );
    await page.reload();
    await spell("ATHES");
    await run.button("Play word").tap();
    await expect(run.bank).toHaveText("Bank 5,850");
    await expectToFit(page, "six jokers");
    await audit(page, "six jokers");
    await run.bank.tap();

    await expect(run.scene("Final score")).toContainText("11,926All 6 hands");
    await expect(run.badge).toHaveText("Verified");
    await expect(run.scene("Your best word")).toContainText("SHEATHES");
    await expect(page.getByText("The best everyday play in each hand")).toBeHidden();
    await audit(page, "the ending");
    await run.button("Copy").tap();
    await page.getByLabel("Your name").fill("Aunt Jo");
    const text = await copiedBy(run.button("Save"));
    expect(text).toMatch(
      /^Wordhand Joker Run No\. \d+ · 🔥 1\nAll 6 hands, 11,926 points · first try\n(🟩){6}\n/,
    );

    await stranger.page.goto(text.split("\n").at(-1));
    await expect(stranger.page.getByRole("link", { name: "Play this deal" })).toBeVisible();
    await expect(stranger.page.getByRole("main")).toContainText(
      /Aunt Jo scored.*11,926.*All 6 hands/s,
    );
    await page.goto(`/boards/run/${day}`);
    await expect(rowsOn(page)).toHaveText([/Aunt Jo.*All 6 hands.*11,926/]);

    await server.setClock(`${addDays(day, 1)}T02:00Z`);
    await page.reload();
    await page.getByRole("link", { name: "Aunt Jo" }).tap();
    await page.getByRole("slider", { name: "Move" }).press("End");
    await expect(run.scene("Replay")).toContainText(/SHEATHES.*5,?850/);
  });
});

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("a run is lost by keyboard while offline, and is sent on reconnecting", async ({
    page,
    context,
  }) => {
    const run = runOn(page);
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await run.open();
    await press("1", "ArrowDown", "ArrowUp", "Enter");
    await run.enter("THINK");
    await expect(run.said).toContainText("THINK, Piggy Bank +21 points: 155 points.");
    // The next word is taken in mid-count, and shows what it would cost the first.
    await page.keyboard.type("SEA");
    await expect(page.getByRole("list", { name: "Your words" })).toContainText("THINK ↓110");
    await page.waitForLoadState("networkidle");
    await context.setOffline(true);
    await press("Enter", "Enter");
    await expect(run.bank).toBeFocused();
    await press("Enter");

    await expect(run.offered("acorn")).toBeAttached();
    await press("1", "Enter");
    await run.enter("SEA");
    await press("Enter", "Enter");
    await expect(page.getByRole("dialog", { name: "End the run here?" })).toContainText("1 short");
    await run.button("End the run").press("Enter");
    await expect(run.scene("Final score")).toContainText("2541 of 6 hands");
    await expect(run.scene("This run")).toContainText(/1 short.*best everyday play scores \d+/);
    await context.setOffline(false);
    await expect(run.badge).toHaveText("Verified");
  });
});

test("a practice run is dealt in the browser, shows its best plays, and has a link to send", async ({
  page,
  stranger,
}) => {
  const run = runOn(page);
  await page.goto("/practice/run");
  await run.button("New deal").click();
  await run.scene("Joker for hand 1").waitFor();
  const offer = await page.locator(".joker-card").allTextContents();
  await page.getByRole("radio").first().check();
  await page.getByRole("button", { name: /^Take / }).click();
  await run.bank.click();
  await run.button("End the run").click();
  await page.getByText("The best everyday play in each hand").click();
  await expect(page.getByRole("list", { name: "Best everyday plays" })).toContainText(
    /Hand 1.*[A-Z]{3}/,
  );

  await stranger.page.goto(page.url());
  await expect(stranger.page.locator(".joker-card")).toHaveText(offer);
});
