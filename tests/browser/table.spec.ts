import { expectToFit } from "../support/audit.ts";
import { expect, test } from "../support/fixtures.ts";
import { DEAL, GAME } from "../support/games.ts";

test("each refusal says why, and costs nothing", async ({ table }) => {
  await table.open();
  for (const [word, reason] of Object.entries({
    AT: "AT is too short: use at least 3 letters.",
    QUIZ: "No card is free for the Q and Z of QUIZ.",
    FLAVOR: "FLAVOR is the American spelling of FLAVOUR.",
    FURP: "FURP is not in the dictionary.",
  })) {
    await table.page.keyboard.type(word);
    await expect(async () => {
      await table.button("Play word").click();
      await expect(table.notice).toContainText(reason, { timeout: 500 });
    }).toPass();
    await expect(table.said).toContainText(reason);
    await expect(table.draft).toHaveValue(word);
    await table.button("Reset Round").click();
  }
  await table.play(GAME[554].slice(0, 1));
  await expect(table.figure("Bank")).toHaveText("158");
});

test("a word that leaves too little for the rest is pointed out at once", async ({ table }) => {
  await table.open();
  await table.playWords(["VICARIOUS"]);
  await expect(table.notice).toHaveText(/^The cards left cannot make two more words/);
  await table.button("Remove VICARIOUS").click();
  await expect(table.notice).toHaveText("");
  await table.playWords(["EXPLICIT", "FAVOUR"]);
  await expect(table.notice).toHaveText(/^Too few cards are left for a third word/);
});

test("Sort puts vowels first, and Shuffle keeps the same cards", async ({ table }) => {
  await table.open();
  await table.button("Sort").click();
  expect(await table.letters()).toBe("AEIIOUCFLPRSTVX");
  await table.button("Shuffle").click();
  expect(await table.letters()).not.toBe("AEIIOUCFLPRSTVX");
  expect([...(await table.letters())].sort()).toEqual([...DEAL.deck].sort());
});

test("a market undoes one swap, lists its prices and warns of the time", async ({
  page,
  table,
}) => {
  await page.clock.install();
  await table.open();
  await table.seed(GAME[554].slice(0, 1));
  await table.button("Start Market").click();
  for (const swap of GAME[554][1].swaps) await table.swap(swap);
  await expect(table.figure("After lock")).toHaveText("152");

  await table.button("J, was S, 5 points").click();
  await expect(table.figure("Total spend")).toHaveText("−2");

  await table.button("next swap costs 4").click();
  await expect(page.getByRole("dialog").getByRole("listitem").last()).toHaveText("12th 37");
  await table.button("Close").click();
  await page.clock.fastForward("01:41");
  await table.button("Reset changes").click();
  expect(await table.letters()).toBe(DEAL.deck);
  await expect(table.figure("Nearly out!")).toHaveText(/^0:[01]\d$/);
});

test.describe("with few vowels", () => {
  test.use({ cards: { deck: "CATFIXJUGVVKKQQ", markets: ["VVVVVVZZZZZZ", DEAL.markets[1]] } });

  test("a deck that makes no three words is warned of, and can be given up", async ({
    page,
    table,
    day,
  }) => {
    await table.open();
    await table.seed([{ type: "round", words: ["CAT", "FIX", "JUG"] }]);
    await table.button("Start Market").click();
    for (const out of "AIU") await table.swap({ out, in: "V" });
    await expect(table.notice).toContainText("This deck makes no three words");
    await table.button("Lock in changes").click();
    await table.button("Start next round").click();
    await table.button("Give up").click();
    await table.button("Yes, give up").click();
    await expect(table.scene("Round 1")).toBeVisible();
    await expect(table.figure("Bank")).toHaveText("0");
    expect((await page.request.get(`/api/v1/daily/decks/${day}/attempts`)).status()).toBe(401);
  });
});

test("the tutorial is offered once, fits a small phone, and leaves the daily untouched", async ({
  page,
  table,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const coach = page.locator(".coach");
  const spell = async (word) => {
    for (const _ of word) await page.locator(".pointed").click();
  };
  await page.goto("/");
  await table.scene("Daily Challenge").getByRole("link", { name: "Learn in a minute" }).click();
  for (const word of ["CAT", "WOW", "MARINE"]) {
    await spell(word);
    await table.button("Play word").click();
  }
  await table.button("Submit Round").click();
  await expect(coach).toContainText("two minutes");
  await expectToFit(page, "the tutorial's introduction");
  await table.button("Start Market").click();
  await expect(coach).toContainText("Press × on MARINE");
  await table.button("Clear word 3").click();
  await spell("EXAMINE");
  await expect(coach).toContainText("The plan lacks X and E");
  await expectToFit(page, "the tutorial's market");
  await table.button("Swap 2 costs 2").click();
  await table.button("Lock in changes").click();
  await table.button("Start next round").click();
  await expect(coach).toContainText("×2 and ×2 make it 108");
  await table.planned("EXAMINE").click();
  await table.button("Play today").click();

  await expect(page).toHaveURL("/play/decks");
  await expect.poll(table.letters).toBe(DEAL.deck);
  await expect(table.figure("Bank")).toHaveText("0");
  await expect(page.getByText("New here?")).toBeHidden();
});

test("the tutorial can be skipped for good", async ({ page, table }) => {
  await table.open();
  await table.button("Skip").click();
  await page.goto("/");
  await expect(page.getByText("Not played").first()).toBeVisible();
  const offer = page.getByRole("link", { name: "Learn in a minute" });
  await expect(offer, "only the other game's").toHaveAttribute("href", "/tutorial/cardwords");
});
