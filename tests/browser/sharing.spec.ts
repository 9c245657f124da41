import { writeFileSync } from "node:fs";
import { addDays } from "@wordhand/engine";
import { audit } from "../support/audit.ts";
import { copiedBy, downloadedBy } from "../support/files.ts";
import { expect, test } from "../support/fixtures.ts";
import { DEAL, GAME, round } from "../support/games.ts";
import { fillIn } from "../support/people.ts";

test("a stranger plays a shared deal and is compared; after the close the link replays", async ({
  table,
  stranger,
  server,
  day,
}) => {
  await table.page.clock.install();
  await table.open();
  await table.seed(GAME[554]);
  await expect(table.badge).toHaveText("Verified");
  await table.button("Copy").click();
  await fillIn(table.page, "Your name", "Admin");
  await expect(table.page.getByRole("alert")).toContainText("mistaken for");
  await table.page.getByLabel("Your name").fill("Aunt Jo");
  const text = await copiedBy(table.button("Save"));
  expect(text).toMatch(
    /^Wordhand No\. \d+ · 👑 · 🔥 1\n🥈 Silver, 554 points · first try\n🟧🟦🟦 158\n/,
  );
  const link = text.split("\n").at(-1);
  await expect(table.button("Copied")).toBeVisible();
  await table.page.clock.fastForward("00:03");

  await test.step("a browser that refuses to share or to copy shows the text, selected", async () => {
    const field = table.page.getByLabel("Text to send");
    await table.page.evaluate(() => {
      const refuse = () => Promise.reject(new DOMException("", "NotAllowedError"));
      Object.assign(navigator, { share: refuse });
      Object.assign(navigator.clipboard, { write: refuse });
      Object.assign(document, { execCommand: () => false });
    });
    await table.button("Share").click();
    await expect(field).toHaveValue(text);
    await table.button("Copy text").click();
    await expect(table.page.getByRole("dialog")).toContainText("will not copy for you");
    await expect(field).toBeFocused();
    await expect(field).toHaveJSProperty("selectionStart", 0);
    await expect(field).toHaveJSProperty("selectionEnd", text.length);
  });

  await table.page.goto(link);
  await expect(table.scene("Rounds")).toBeVisible();
  await expect(table.scene("Head to head"), "one's own link is no rival").toBeHidden();

  const { page } = stranger;
  await page.goto(link);
  await expect(stranger.scene("Rounds")).toContainText("The words stay hidden");
  await expect(page.getByRole("main")).toContainText(
    /Aunt Jo scored.*Silver.*Won the crown.*Fifteen letter cards/,
  );
  await expect(page.locator("body")).not.toContainText(/EXPLICIT|OBJECTIVE|FESTIVAL/);
  await audit(page, "an open day's link");
  await page.getByRole("link", { name: "Play this deal" }).click();
  await expect(stranger.deck).toHaveCount(15);
  await stranger.seed(GAME[474]);
  const comparison = stranger.scene("Head to head");
  await expect(comparison.getByRole("heading")).toHaveText("80 points behind");
  await expect(comparison).toBeInViewport({ ratio: 1 });
  await expect(stranger.button("Share")).toBeInViewport({ ratio: 1 });
  await comparison.getByRole("heading").click();
  await expect(comparison.getByRole("row", { name: /^Round 2/ }).locator("b")).toHaveText([
    "158",
    "201",
  ]);
  await expect(comparison.getByRole("row", { name: /^Spent/ })).toHaveText("Spent0−6");
  await audit(page, "a comparison");

  // The page is left open, and shows the words once the day has closed.
  await page.clock.install();
  await expect(stranger.badge).toHaveText("Verified");
  await page.evaluate(() => localStorage.clear());
  await page.goto(link);
  await expect(comparison, "on a device that never saw the game").toContainText("80 points behind");
  await server.setClock(`${addDays(day, 1)}T01:00Z`);
  await page.clock.fastForward("13:01:00");
  const replay = stranger.scene("Replay");
  await stranger.button("Next").click();
  await expect(replay).toContainText("Round 1: +158");
  await expect(replay).toContainText(/EXPLICIT.*144.*×2 rare/);
  await stranger.button("Next").click();
  await expect(replay.getByRole("list", { name: "Swaps" })).toHaveText(/S → J free.*L → B −4/);
  await audit(page, "a replay's market");
  await page.getByRole("slider", { name: "Move" }).press("End");
  await expect(stranger.figure("Score")).toHaveText("554");

  expect((await page.goto(`${link}x`)).status()).toBe(404);
  await expect(page.getByRole("heading")).toHaveText("Result not found");
});

test("a downloaded replay is verified as the day's, and a spoilt one is explained", async ({
  page,
  table,
}) => {
  await table.open();
  await table.seed(GAME[554]);
  await test.step("a share that waits goes once, and one with no result is not sent unseen", async () => {
    const held = [];
    await page.route("**/share", (route) => held.push(route));
    await table.button("Copy").click();
    await page.getByRole("button", { name: /^Stay as / }).click();
    await expect(table.button("Share")).toBeDisabled();
    await table.button("Share").dispatchEvent("click");
    await expect.poll(() => held).toHaveLength(1);
    await held[0].abort();
    await expect(page.getByRole("dialog")).toContainText("this link opens only the deal");
    expect(held).toHaveLength(1);
    await page.keyboard.press("Escape");
  });
  await page.getByRole("link", { name: "Move by move" }).click();
  const saved = await downloadedBy(table.button("Download the replay"));
  const verdict = page.locator(".verdict");

  await page.goto("/verify");
  const buffer = Buffer.from(`\ufeff${saved.toLowerCase()}`, "utf16le");
  await page.getByLabel("Choose a replay file").setInputFiles({ name: "a", mimeType: "", buffer });
  await expect(verdict).toContainText(/A legal game of 554 points.*The deal is checked/);
  await audit(page, "a verdict");

  const file = test.info().outputPath("my game.json");
  for (const [text, said] of [
    [saved, "A legal game"],
    [saved.replace("PIX", "XIP"), "Not a legal game"],
  ]) {
    writeFileSync(file, text);
    await page.getByLabel("Choose a replay file").setInputFiles(file);
    await expect(verdict).toContainText(`my game.json${said}`);
    // A real browser says nothing when a field is given the file that it already holds.
    await expect(page.getByLabel("Choose a replay file")).toHaveValue("");
  }

  const forged = { ...JSON.parse(saved), deal: { ...DEAL, deck: [...DEAL.deck].sort().join("") } };
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "game.json"));
    dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
  }, JSON.stringify(forged));
  await expect(verdict).toContainText("The deal is taken from the file, and could not be matched");

  const moves = GAME[554].with(2, round("OBJECTIVE FUR XIP"));
  await page.getByLabel("Replay text").fill(JSON.stringify({ ...forged, moves }));
  await expect(table.scene("Replay")).toContainText(/Market 1.*Move 3 cannot follow.*XIP/);
  await page.getByLabel("Replay text").fill(saved.slice(0, 200));
  await expect(verdict).toContainText(/cannot be read as a replay.*cut off/);
});
