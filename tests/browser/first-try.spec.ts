import { expect, test } from "../support/fixtures.ts";
import { GAME } from "../support/games.ts";

const label = (page) => page.getByText(/· first try/);

async function giveUp({ page, button }, cost) {
  await button("Menu").click();
  await button("Give up").click();
  await expect(page.getByRole("dialog", { name: /^Give up/ })).toContainText(cost);
  await button("Yes, give up").click();
}

/** Read some minutes on, since a board may be some seconds behind. */
async function scoresOn(server, day, board) {
  await server.setClock(`${day}T12:05Z`);
  const { entries } = await server.api("GET", `/daily/decks/${day}/${board}`);
  return entries.map(({ score }) => score);
}

test("a first try given up offline leaves no first-try score, though a later game is sent with it", async ({
  page,
  context,
  table,
  server,
  day,
}) => {
  await server.playAsGuest(day, GAME[57]);
  await table.open();
  await table.play(GAME[554].slice(0, 1));
  await table.button("Start Market").click();
  await expect(label(page)).toBeVisible();
  await page.waitForLoadState("networkidle");

  await context.setOffline(true);
  await giveUp(table, "no score on this deal's First try board");
  await expect(label(page)).toBeHidden();
  await table.seed(GAME[554]);
  await expect(table.badge).toContainText("Waiting to send");
  await context.setOffline(false);
  await expect(table.badge).toContainText("Verified");
  expect(await scoresOn(server, day, "leaderboard")).toEqual([554, 57]);
  expect(await scoresOn(server, day, "first-tries")).toEqual([57]);
});

test("giving up before the first market keeps the first try", async ({
  page,
  table,
  server,
  day,
}) => {
  await table.open();
  await table.seed(GAME[57].slice(0, 1));
  await giveUp(table, "still be your first try");
  await expect(label(page)).toBeVisible();
  await table.seed(GAME[554]);
  await expect(table.badge).toContainText("Verified");
  expect(await scoresOn(server, day, "first-tries")).toEqual([554]);
});

test("a Cardwords first try given up on one device is gone on the next", async ({
  page,
  table,
}) => {
  await page.request.post("/api/v1/players");
  await page.goto("/play/cardwords");
  await expect(label(page)).toBeVisible();
  await table.seed([{ type: "pass" }]);
  const sent = page.waitForResponse("**/given-up/*");
  await giveUp(table, "no score on this deal's First try board");
  await sent;
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(page.getByText(/· attempt 1/)).toBeVisible();
});
