import { DEAL as CARDS, cardwordsOn } from "../support/cardwords.ts";
import { expect, test } from "../support/fixtures.ts";
import { DEAL, GAME } from "../support/games.ts";

test("a whole game is played by keyboard alone, and is announced", async ({ page, table }) => {
  const { keyboard } = page;
  const isFocused = (target) =>
    target.evaluate((element) => element.contains(document.activeElement));
  const reach = async (target, key = "Tab") => {
    for (let presses = 0; presses < 30 && !(await isFocused(target)); presses++)
      await keyboard.press(key);
    expect(await isFocused(target)).toBe(true);
  };
  const press = async (target) => {
    await reach(target);
    await keyboard.press("Enter");
  };
  const pick = async (group, card, key) => {
    await reach(page.getByRole("group", { name: group }), key);
    for (const arrow of ["Up", "Up", "Left", "Left", "Left", "Left", "Left"])
      await keyboard.press(`Arrow${arrow}`);
    await reach(card, "ArrowRight");
    await keyboard.press("Space");
  };

  await page.clock.install();
  await page.goto("/");
  await press(table.scene("Daily Challenge").getByRole("link", { name: "Play", exact: true }));
  await expect(table.deck).toHaveCount(15);
  await table.enter("EXPLICIT");
  await expect(table.said).toContainText("EXPLICIT, +20 length, ×2 vowels, ×2 rare: 144 points.");
  for (const word of ["FURS", "OVA"]) await table.enter(word);
  await keyboard.press("Enter");
  await expect(table.said).toContainText("Round scored 158. Bank 158.");

  await press(table.button("Start Market"));
  for (const [index, swap] of GAME[554][1].swaps.entries()) {
    await pick("Upgrades", table.upgrade(swap.in), index ? "Shift+Tab" : "Tab");
    await pick("Your deck", table.card(swap.out), "Tab");
    await expect(table.said).toContainText(`${swap.in} replaces ${swap.out}.`);
  }
  await page.clock.fastForward("01:00");
  await expect(table.said).toContainText("Under 60 seconds left.");
  await press(table.button("Lock in changes"));
  await expect(table.said).toContainText("Locked in: 3 swaps. Spent 6. Bank 152.");
  await press(table.button("Start next round"));

  for (const word of GAME[554][2].words) await table.enter(word);
  await keyboard.press("Enter");
  await expect(table.goal).toHaveText(["Great", "58 more for Bronze"]);
  for (const name of ["Start Market", "Lock in changes", "Start next round"])
    await press(table.button(name));
  for (const word of GAME[554][4].words) await table.enter(word);
  await keyboard.press("Enter");
  await expect(table.said).toContainText("Final score 554. Verified.");
});

test("click a card, press Enter: one action", async ({ page, table }) => {
  await table.open();
  await table.button("Sort").click();
  for (const letter of "FUR") await table.card(letter).click();
  await page.keyboard.press("Enter");
  await expect.poll(table.words).toEqual(["FUR"]);
  await expect(table.draft).toHaveValue("");

  await table.card("L").press("Enter");
  await expect(table.draft).toHaveValue("L");
  await expect(table.notice).toHaveText("");
});

test("there is no unseen caret, and Enter plays a word that was picked with Space", async ({
  page,
  table,
}) => {
  await table.open();
  for (const key of ["C", "O", "R", "ArrowUp", "E", "Home", "Delete", "ArrowLeft", "S"])
    await page.keyboard.press(key);
  await expect(table.draft).toHaveValue("CORES");

  await table.button("Reset Round").click();
  for (const letter of "LIP") await table.card(letter).press("Space");
  await page.keyboard.press("Enter");
  await expect.poll(table.words).toEqual(["LIP"]);
});

test("Escape puts a card down, focus outlives a removed word, and Enter starts the market", async ({
  page,
  table,
}) => {
  await table.open();
  await table.button("Move").click();
  await table.card("S").click();
  await page.keyboard.press("Escape");
  await table.card("U").click();
  expect(await table.letters()).toBe(DEAL.deck);
  await table.button("Reset Round").click();

  await table.playWords(["FUR"]);
  await table.button("Remove FUR").press("Enter");
  await expect(table.scene("Round 1")).toBeFocused();

  await table.seed(GAME[554].slice(0, 1));
  await expect(table.scene("Before market 1")).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(table.scene("Market 1")).toBeVisible();
});

test("a Russian layout spells by key position, and AZERTY's top row chooses extras", async ({
  page,
  context,
  server,
  day,
}) => {
  await server.deal(day, CARDS, "cardwords");
  const table = cardwordsOn(page);
  await table.open();
  const session = await context.newCDPSession(page);
  const strike = (key, code) =>
    session.send("Input.dispatchKeyEvent", { type: "keyDown", key, text: key, code });
  await strike("с", "KeyC");
  await strike("щ", "KeyO");
  await strike("ж", "Semicolon");
  await expect(table.notice).toContainText("The cards have only A to Z.");
  await strike("é", "Digit2");
  await expect(table.letter("O", CARDS.extras[1])).toHaveAttribute("aria-pressed", "true");
  await expect(table.draft).toHaveValue("CO");
});

test("a held Enter or a double click does not also submit the round", async ({ page, table }) => {
  await table.open();
  await table.playWords(["FUR", "LIP"]);
  await page.keyboard.type("OVA");
  for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await table.button("Remove OVA").click();
  await page.keyboard.type("OVA");
  await table.button("Play word").dblclick();
  await expect(table.button("Submit Round")).toBeVisible();
  await table.button("Submit Round").dblclick();
  await expect(table.button("Start Market")).toBeVisible();
});

test("shortcuts pass through, and type nothing", async ({ page, table }) => {
  await table.open();
  await page.keyboard.type("F");
  await page.evaluate(() =>
    addEventListener("keydown", (event) => Object.assign(window, { last: event })),
  );
  await page.keyboard.press("Control+r");
  expect(await page.evaluate(() => [last.key, last.defaultPrevented])).toEqual(["r", false]);
  await expect(table.draft).toHaveValue("F");
  expect(await table.letters()).toBe(DEAL.deck);
});

test("AZERTY, Caps Lock, paste and composition all spell, and é is E", async ({
  page,
  context,
  table,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await table.open();
  const session = await context.newCDPSession(page);
  const strike = (key, code) =>
    session.send("Input.dispatchKeyEvent", { type: "keyDown", key, text: key, code });
  await strike("a", "KeyQ");
  await strike("P", "KeyP");
  await strike("é", "Digit2");
  await expect(table.draft).toHaveValue("APE");

  await table.button("Reset Round").click();
  await page.evaluate(() => navigator.clipboard.writeText(" Café!\n"));
  await table.card("S").focus();
  await page.keyboard.press("ControlOrMeta+v");
  await expect(table.draft).toHaveValue("CAFE");

  await table.button("Reset Round").click();
  await session.send("Input.imeSetComposition", {
    text: "ｆｕ",
    selectionStart: 2,
    selectionEnd: 2,
  });
  await session.send("Input.insertText", { text: "ｆｕｒ" });
  await expect(table.draft).toHaveValue("FUR");
  await page.keyboard.press("Enter");
  await expect.poll(table.words).toEqual(["FUR"]);
});
