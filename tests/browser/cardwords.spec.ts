import { audit, expectToFit } from "../support/audit.ts";
import { cardwordsOn, DEAL, MOVES } from "../support/cardwords.ts";
import { firstShareOf } from "../support/files.ts";
import { test as base, expect } from "../support/fixtures.ts";

const test = base.extend({
  table: async ({ page, server, day }, use) => {
    await server.deal(day, DEAL, "cardwords");
    await use(cardwordsOn(page));
  },
});

test.use({ viewport: { width: 320, height: 568 } });

test.describe("by touch", () => {
  test.use({ hasTouch: true, permissions: ["clipboard-read", "clipboard-write"] });

  test("a game with an extra and a pass resumes after a reload, and is ranked and shared", async ({
    page,
    table,
    server,
    stranger,
    day,
  }) => {
    await server.playAsGuest(day, MOVES.with(0, { type: "pass" }), "cardwords");
    await page.goto("/");
    await table.scene("Cardwords").getByRole("link", { name: "Play", exact: true }).tap();
    await table.spell(MOVES[0], "tap");
    await expect(table.notice).toHaveText("Playing your first extra costs the 32 bonus.");
    await expect(table.chips).toHaveText(["36 points", "×3 eight letters"]);
    await table.button("Play word").tap();
    await table.play(MOVES.slice(1, 2), "tap");

    await table.spell(MOVES[2], "tap");
    await table.button("Use the 8 of hearts for U").tap();
    await table.button("Shuffle").tap();
    await expect(table.figure("Total")).toHaveText("108");
    const before = await page.locator(".scene").ariaSnapshot();
    await page.reload();
    await expect(table.chips).toHaveText(["20 points", "×2 all red"]);
    expect(await page.locator(".scene").ariaSnapshot()).toBe(before);
    expect(await table.cards()).toEqual(["4D", "8H", "KH", "2D"]);
    await expect(table.letter("O", "2C")).toHaveAccessibleName(/spent$/);

    await table.button("Play word").tap();
    await expect(table.goal).toHaveText(["Gold is 476", "52 more to win"]);
    await table.play(MOVES.slice(3), "tap");
    await expect(table.badge).toHaveText("Verified");
    await expect(table.score).toHaveText("Score 280");
    await expect(table.scene("Your standing")).toContainText("Rank 1 of 2");
    await expect(table.scene("This game")).toContainText(/Set 1 COMPACTS.*108/);

    const text = await firstShareOf(table);
    expect(text).toMatch(/^Wordhand Cardwords No.*\nWon, 280 points.*\n🟧⬜/);
    await stranger.page.goto(text.split("\n").at(-1));
    await expect(stranger.score).toContainText("280");
    await expect(stranger.page.getByRole("link", { name: "CC BY 4.0" })).toBeVisible();
    await expect(stranger.page.getByText("COMPACTS")).toHaveCount(0);
  });
});

test("a game by keyboard alone spends an extra only when it is chosen", async ({ page, table }) => {
  const { keyboard } = page;
  async function press(control) {
    for (let tabs = 0; tabs < 20; tabs++) {
      if (await control.evaluate((element) => element.matches(":focus"))) break;
      await keyboard.press("Tab");
    }
    await expect(control).toBeFocused();
    await keyboard.press("Enter");
  }

  await table.open();
  await expect(table.goal).toHaveText(["+32 if you use no extra", "168 more to win"]);
  await table.enter("compacts");
  await expect(table.notice).toContainText("The O needs an extra.");
  await expect(table.scene("Set 1")).toBeVisible();
  await keyboard.press("2");
  await expect(table.said).toContainText("Playing your first extra costs the 32 bonus.");
  await keyboard.press("Enter");
  await expect(table.said).toContainText("COMPACTS, ×3 eight letters: 108 points. Total 108.");

  await table.enter("wja");
  await expect(table.notice).toHaveText("WJA is not in the dictionary. Report");
  await press(table.button("Pass"));
  await press(table.button("Yes, pass"));

  // DO, from the top half of the first card and the bottom half of the one below it.
  await press(table.letter("D", "4D"));
  for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "Space"]) await keyboard.press(key);
  await expect(table.draft).toHaveValue("DO");
  await keyboard.press("Backspace");
  for (const [set, word] of ["umb", "whizz", "elks", "liked"].entries()) {
    await expect(table.scene(`Set ${set + 3}`)).toBeVisible();
    await table.enter(word);
    if (word === "whizz") await expect(table.said).toContainText(/A win\. \d+ more for Bronze\./);
  }
  await expect(table.badge).toHaveText("Verified");
  await expect(table.score).toHaveText("Score 280");
});

test("the tutorial, a loss and its replay pass axe, and the table fits", async ({
  page,
  table,
}) => {
  test.slow();
  await table.open("/tutorial/cardwords");
  for (const [set, word] of ["CARD", "MILK"].entries()) {
    await table.enter(word);
    await expect(table.scene(`Set ${set + 2}`)).toBeVisible();
  }
  await page.keyboard.type("PICTURES");
  await expectToFit(page, "a full word that needs an extra");
  await table.button("Use the 6 of clubs").click();
  await audit(page, "a full word");
  await table.button("Play word").click();
  await table.button("Cards seen").click();
  await expect(page.getByRole("cell", { name: /: Gone$/ })).toHaveCount(25);
  await audit(page, "the cards seen");
  await table.button("Close").click();

  await expect(page.locator(".coach")).toContainText("×6");
  await table.enter("DAWDLING");
  await table.button("Play today").click();
  await expect(table.scene("Set 1")).toBeVisible();
  await table.seed(Array(6).fill({ type: "pass" }));
  await expect(table.scene("Final score")).toContainText("Lost by 168");
  await expect(page.getByRole("img", { name: /Gold 476/ })).toBeVisible();
  await audit(page, "the result");
  await page.getByRole("link", { name: "Watch the replay" }).click();
  await page.getByRole("slider", { name: "Move" }).fill("6");
  await expect(table.scene("Replay")).toContainText("No extras used +32");
  await audit(page, "the replay");

  await page.goto("/rules/cardwords");
  await expect(page.getByText("MILK scores 56")).toBeVisible();
  await audit(page, "the rules");
});

test("a practice deal gives hints with their cards, which lead to Gold and a review", async ({
  page,
  table,
}) => {
  const written = [DEAL.extras, ...DEAL.sets].map((cards) => cards.join("")).join("-");
  await table.open(`/practice/cardwords/${written.replace(/KD(.*)JC/, "JC$1KD")}`);
  let extrasHinted = 0;
  for (let set = 1; set <= 6; set++) {
    await expect(table.scene(`Set ${set}`)).toBeVisible();
    await table.button("Hint").click();
    await table.button("Show me").click();
    if (set === 6) await expectToFit(page, "a hint");
    const hint = await page
      .getByRole("status")
      .filter({ hasText: "You can finish on" })
      .textContent();
    const cards = [...hint.matchAll(/(10|\w)([♠♥♦♣])/g)].map(
      ([, rank, sign]) => rank.replace("10", "T") + "SHDC"["♠♥♦♣".indexOf(sign)],
    );
    const [word] = hint.split(":");
    expect(cards).toHaveLength(word.length);
    if (set === 1) {
      await table.button(word).click();
      await page.getByRole("dialog", { name: word }).getByLabel("Close").click();
    }
    extrasHinted += hint.split("extra").length - 1;
    await table.spell({ word, cards });
    await table.button("Play word").click();
  }
  await expect(page.locator(".grade-name")).toHaveText("Gold");
  expect(extrasHinted).toBeGreaterThan(0);
  await expect(table.scene("Review")).toContainText("Set 6");
});

test("neither game's first load carries the other's table", async ({ page, table }) => {
  const marks = { decks: "Reset Round", cardwords: "Cards seen" };
  for (const game of Object.keys(marks)) {
    await page.goto(`/play/${game}`);
    await expect(table.button(marks[game])).toBeVisible();
    const files = await page.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => name),
    );
    const scripts = files.filter((url) => url.endsWith(".js"));
    const code = (await Promise.all(scripts.map(async (url) => (await fetch(url)).text()))).join();
    expect(Object.keys(marks).filter((name) => code.includes(marks[name]))).toEqual([game]);
  }
});
