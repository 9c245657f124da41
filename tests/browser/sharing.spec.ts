import { writeFileSync } from "node:fs";
import { addDays } from "@wordhand/engine";
import { audit } from "../support/audit.ts";
import { copiedBy, downloadedBy, firstShareOf } from "../support/files.ts";
import { expect, test } from "../support/fixtures.ts";
import { DEAL, GAME, round } from "../support/games.ts";
import { fillIn, rowsOn } from "../support/people.ts";

async function finishAGame(table) {
  await table.open();
  await table.seed(GAME[57]);
  await expect(table.badge).toHaveText("Verified");
}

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
  await table.button("Copy").click();
  await fillIn(table.page, "Your name", "Admin");
  await expect(table.page.getByRole("alert")).toContainText("mistaken for");
  await audit(table.page, "asking for a name");
  await table.page.getByLabel("Your name").fill("Aunt Jo");
  const text = await copiedBy(table.button("Save"));
  expect(text).toMatch(
    /^Wordhand No\. \d+ · 🔥 1\n🥈 Silver, 554 points · first try\n🟧🟦🟦 158\n/,
  );
  const link = text.split("\n").at(-1);

  const { page } = stranger;
  await page.goto(link);
  await expect(stranger.scene("Rounds")).toContainText("The words stay hidden");
  await expect(page.getByRole("main")).toContainText(
    /Aunt Jo scored.*Silver.*Fifteen letter cards/,
  );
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

  // The page is left open, and shows the words once the day has closed.
  await page.clock.install();
  await page.goto(link);
  await expect(page.getByRole("link", { name: "Compare with your game" })).toBeVisible();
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

  await page.getByRole("link", { name: "Play this deal" }).click();
  await expect(stranger.deck).toHaveCount(15);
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
  await finishAGame(table);

  await page.evaluate(() => {
    navigator.share = async (data) => Object.assign(window, { shared: data.text });
  });
  await table.button("Share").click();
  await page.getByRole("button", { name: /^Stay as / }).click();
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

test("a share that waits is busy and goes once, and one with no result in it is not sent unseen", async ({
  page,
  table,
}) => {
  await finishAGame(table);
  const held = [];
  await page.route("**/share", (route) => held.push(route));
  await page.evaluate(() => {
    window.shared = [];
    navigator.share = async ({ text }) => window.shared.push(text);
  });
  await table.button("Share").click();
  await page.getByRole("button", { name: /^Stay as / }).click();
  await expect(table.button("Share")).toBeDisabled();
  await table.button("Share").dispatchEvent("click");
  await expect.poll(() => held.length).toBe(1);
  await held[0].abort();
  await expect(page.getByRole("dialog")).toContainText("this link opens only the deal");
  expect([held.length, await page.evaluate(() => window.shared)]).toEqual([1, []]);
  await table.button("Send").click();
  expect(await page.evaluate(() => window.shared)).toEqual([expect.stringContaining("/play/")]);
});

test("the first Copy works where only the press may copy, and one's own link is no rival", async ({
  page,
  table,
}) => {
  await finishAGame(table);
  // As Safari does, refuses any copy that comes after the press has been handled.
  await page.evaluate(() => {
    for (const name of ["write", "writeText"]) {
      const write = navigator.clipboard[name].bind(navigator.clipboard);
      navigator.clipboard[name] = (data) =>
        data === "" || window.event?.type === "click" ? write(data) : Promise.reject(new Error());
    }
    document.execCommand = () => false;
  });
  const link = (await firstShareOf(table)).split("\n").at(-1);

  await page.goto(link);
  await expect(table.scene("Rounds")).toBeVisible();
  await page.getByRole("link", { name: "Play this deal" }).click();
  await expect(table.deck).toHaveCount(15);
  await Promise.all([page.waitForResponse("**/shares/*"), table.seed(GAME[57])]);
  await expect(table.badge).toHaveText("Verified");
  await expect(table.scene("Head to head")).toBeHidden();
});

test("a deleted player's row on a closed board leads nowhere", async ({ page, server, day }) => {
  const { token } = await server.playAsGuest(day, GAME[554]);
  await server.playAsGuest(day, GAME[474]);
  await server.setClock(`${addDays(day, 1)}T02:00Z`);
  await server.api("GET", `/daily/decks/${day}/leaderboard`);
  await server.api("DELETE", "/me", { token });
  await server.setClock(`${addDays(day, 1)}T03:00Z`);
  await page.goto(`/boards/decks/${day}`);
  await expect(rowsOn(page).first()).toContainText("Deleted player");
  await expect(rowsOn(page).getByRole("link")).toHaveCount(1);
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
