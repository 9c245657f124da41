import { addDays } from "@wordhand/engine";
import { audit } from "../support/audit.ts";
import { copiedBy, downloadedBy } from "../support/files.ts";
import { expect, test } from "../support/fixtures.ts";
import { DEAL, GAME, round } from "../support/games.ts";

test("a stranger plays a shared deal and is compared; after the close the link replays", async ({
  table,
  stranger,
  server,
  day,
}) => {
  test.slow();
  await table.open();
  await table.seed(GAME[554]);
  await expect(table.badge).toHaveText("Verified");
  await expect(table.page.locator(".nearness")).toContainText("of Gold");
  const text = await copiedBy(table.button("Copy"));
  expect(text).toMatch(/554 points · .*of Gold.*\n■{8}×4 □{4} □{3} = 158\n/);
  const link = text.split("\n").at(-1);

  const { page } = stranger;
  await page.goto(link);
  await expect(stranger.scene("Rounds")).toContainText("The words stay hidden");
  await expect(page.locator("body")).not.toContainText(/EXPLICIT|OBJECTIVE/);
  await audit(page, "an open day's link");
  await page.getByRole("link", { name: "Play this deal" }).click();
  await expect(stranger.deck).toHaveCount(15);
  await stranger.seed(GAME[474]);
  const comparison = stranger.scene("Head to head");
  await expect(comparison.getByRole("heading")).toHaveText("80 points behind");
  await expect(comparison.getByRole("row", { name: /^Round 2/ }).locator("b")).toHaveText([
    "158",
    "201",
  ]);
  await expect(comparison.getByRole("row", { name: /^Spent/ })).toHaveText("Spent0−6");
  await audit(page, "a comparison");

  await server.setClock(`${addDays(day, 1)}T01:00Z`);
  await page.goto(link);
  const replay = stranger.scene("Replay");
  await stranger.button("Next").click();
  await expect(replay).toContainText("Round 1: +158");
  await expect(replay).toContainText(/EXPLICIT.*144.*×2 rare/);
  await stranger.button("Next").click();
  await expect(replay.getByRole("list", { name: "Swaps" })).toHaveText(/S → J free.*L → B −4/);
  await audit(page, "a replay's market");
  await page.getByRole("slider", { name: "Move" }).press("End");
  await expect(stranger.figure("Score")).toHaveText("554");

  await page.getByRole("link", { name: "Play this deal" }).click();
  await stranger.button("Try again").click();
  await stranger.seed(GAME[57]);
  await expect(stranger.badge).toHaveText("Verified, unranked");
  await page.getByRole("list", { name: "Scores" }).getByRole("link").first().click();
  await expect(stranger.score).toHaveText("Score 554");
  await expect(replay).toBeVisible();
});

test("a link reads without JavaScript, and an unknown one is a 404 page", async ({
  browser,
  page,
  server,
  day,
}) => {
  const { token, attempt } = await server.playAsGuest(day, GAME[554]);
  const { url } = await server.api("POST", `${attempt}/share`, { token });
  const plain = await browser.newPage({ javaScriptEnabled: false });
  await plain.goto(url);
  await expect(plain.locator(".hero-score")).toHaveText("554");
  await expect(plain.getByRole("link", { name: "Play this deal" })).toBeVisible();
  await plain.close();

  expect((await page.goto(`${url}x`)).status()).toBe(404);
  await expect(page.getByRole("heading")).toHaveText("Result not found");
  await audit(page, "an unknown link");
});

test("Share opens the sheet, Copy needs no secure context, and else the text can be selected", async ({
  page,
  context,
  table,
  day,
}) => {
  await table.open();
  await table.seed(GAME[57]);
  await expect(table.badge).toHaveText("Verified");

  await page.evaluate(() => {
    navigator.share = async (data) => Object.assign(window, { shared: data.text });
  });
  await table.button("Share").click();
  await expect.poll(() => page.evaluate(() => window.shared)).toMatch(/57 points.*\/s\/\w+$/s);

  await page.evaluate(() => {
    navigator.share = () => Promise.reject(new DOMException("", "NotAllowedError"));
    Object.defineProperty(navigator, "clipboard", { value: undefined });
    addEventListener("copy", ({ target }) => Object.assign(window, { copied: target.value }));
  });
  await table.button("Copy").click();
  await expect(table.button("Copied")).toBeVisible();
  expect(await page.evaluate(() => window.copied)).toContain("57 points");

  await table.button("Share").click();
  await expect(page.getByLabel("Text to send")).toHaveValue(/57 points/);
  await table.button("Close").click();
  await page.evaluate(() => Object.assign(document, { execCommand: () => false }));
  await table.button("Copy").click();
  await expect(page.getByLabel("Text to send")).toHaveValue(/57 points/);
  await audit(page, "text to send");
  await table.button("Close").click();

  await context.setOffline(true);
  await table.button("Try again").click();
  await table.seed(GAME[474]);
  await table.button("Share").click();
  await expect(page.getByLabel("Text to send")).toHaveValue(new RegExp(`/play/decks/${day}$`));
});

test("a downloaded replay is verified as the day's, and a spoilt one is explained", async ({
  page,
  table,
}) => {
  await table.open();
  await table.seed(GAME[554]);
  await page.getByRole("link", { name: "Watch the replay" }).click();
  const saved = await downloadedBy(table.button("Download the replay"));
  const verdict = page.locator(".verdict");

  await page.goto("/verify");
  const buffer = Buffer.from(`\ufeff${saved.toLowerCase()}`, "utf16le");
  await page.getByLabel("Choose a replay file").setInputFiles({ name: "a", mimeType: "", buffer });
  await expect(verdict).toContainText(/A legal game of 554 points.*The deal is checked/);
  await audit(page, "a verdict");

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
