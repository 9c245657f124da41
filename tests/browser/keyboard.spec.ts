import { expect, test } from "../support/fixtures.ts";
import { GAME } from "../support/games.ts";

test("a whole game is played by keyboard alone, and is announced", async ({ page, table }) => {
  const { keyboard } = page;
  async function reach(target, key = "Tab") {
    const isFocused = () => target.evaluate((one) => one.contains(document.activeElement));
    for (let presses = 0; presses < 20 && !(await isFocused()); presses++)
      await keyboard.press(key);
    expect(await isFocused()).toBe(true);
  }
  async function press(target) {
    await reach(target);
    await keyboard.press("Enter");
  }

  await table.open();
  await table.enter("EXPLICIT");
  await expect(table.said).toContainText("EXPLICIT, +20 length, ×2 vowels, ×2 rare: 144 points.");
  await expect(table.goal).toHaveText(["Solid, once you submit", "62 more for Good"]);
  await keyboard.type("FURS\nOVA");
  // A key that is held down plays the word, and does not go on to submit the round.
  for (let repeats = 0; repeats < 3; repeats++) await keyboard.down("Enter");
  await keyboard.up("Enter");
  await press(table.button("Remove OVA"));
  await expect(table.scene("Round 1")).toBeFocused();
  await keyboard.type("OVA\n\n");
  await expect(table.said).toContainText("Round scored 158. Bank 158.");
  await expect(table.button("Start Market")).toBeVisible();
  await keyboard.press("Enter");

  await reach(page.getByRole("group", { name: "For sale" }));
  for (const key of ["ArrowRight", "Space", "Escape", "Space"]) await keyboard.press(key);
  await reach(table.card("S"));
  await keyboard.press("Space");
  await expect(table.said).toContainText("J replaces S.");
  await keyboard.type("OBJECTIVE\nFUR\nPXI");
  await expect(table.notice).toHaveText("PXI is not in the dictionary.");
  for (const key of ["ArrowUp", "ArrowDown"]) await keyboard.press(key);
  await keyboard.type("PIX");
  await press(table.button("Swap 2 cards · costs 6"));
  await expect(table.figure("After lock")).toHaveText("152");
  await press(table.button("Lock in changes"));
  await expect(table.said).toContainText("Locked in: 3 swaps. Spent 6. Bank 152.");
  await keyboard.press("Enter");

  await press(table.ready);
  expect(await table.words()).toEqual(["FUR", "PIX", "OBJECTIVE"]);
  await keyboard.type("\n\n");
  await press(table.button("Lock in changes"));
  await keyboard.type(`\n${GAME[554][4].words.join("\n")}\n\n`);
  await expect(table.score).toHaveText("Score 554");
});

test("Enter is the main button after any click, and keys spell however they are typed", async ({
  page,
  context,
  table,
}) => {
  const { keyboard } = page;
  const session = await context.newCDPSession(page);
  const strike = (key, code) =>
    session.send("Input.dispatchKeyEvent", { type: "keyDown", key, text: key, code });
  async function expectDraft(letters) {
    await expect(table.draft).toHaveValue(letters);
    await table.button("Reset Round").click();
  }
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await table.open();

  await test.step("after the menu and the cards are clicked", async () => {
    for (const letter of "FUR") await table.card(letter).click();
    await expect(table.button("Play word")).toHaveText("Play word · 7");
    await table.button("Menu").click();
    await table.button("Sort cards").click();
    await expect.poll(table.letters).toBe("AEIIOUCFLPRSTVX");
    await keyboard.press("Enter");
    await expect.poll(table.words).toEqual(["FUR"]);
    for (const letter of "LIP") await table.card(letter).press("Space");
    await keyboard.press("Enter");
    await expect.poll(table.words).toEqual(["FUR", "LIP"]);
    await expectDraft("");
  });

  await test.step("there is no unseen caret, Delete deletes, and a shortcut types nothing", async () => {
    for (const key of "C O R ArrowUp E X Home Delete ArrowLeft S Control+b".split(" "))
      await keyboard.press(key);
    await expectDraft("CORES");
  });

  await test.step("AZERTY, Caps Lock and a Russian layout", async () => {
    await strike("a", "KeyQ");
    await strike("P", "KeyP");
    await strike("é", "Digit2");
    await strike("ч", "KeyX");
    await strike("ж", "Semicolon");
    await expect(table.notice).toContainText("The cards have only A to Z.");
    await expectDraft("APEX");
  });

  await test.step("a paste, and an input method", async () => {
    await page.evaluate(() => navigator.clipboard.writeText(" Café!\n"));
    await table.card("S").focus();
    await keyboard.press("ControlOrMeta+v");
    await expectDraft("CAFE");
    const composition = { text: "ｆｕ", selectionStart: 2, selectionEnd: 2 };
    await session.send("Input.imeSetComposition", composition);
    await session.send("Input.insertText", { text: "ｆｕｒ" });
    await expectDraft("FUR");
  });

  await test.step("a drag has a way by keys, and a way by clicks", async () => {
    await table.card("A").press("Shift+ArrowRight");
    await expect(table.card("A")).toBeFocused();
    await table.button("Menu").click();
    await table.button("Move a card").click();
    for (const letter of "EX") await table.card(letter).click();
    expect(await table.letters()).toBe("XAIIOUCFLPRSTVE");
  });
});
