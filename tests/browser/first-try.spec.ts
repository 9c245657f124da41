import { expect, test } from "../support/fixtures.ts";
import { GAME } from "../support/games.ts";

test("a game that passes Market 1 on a phone stays the first try, whatever a desktop plays", async ({
  page,
  context,
  table: phone,
  stranger: desktop,
  server,
  day,
}) => {
  await page.request.post("/api/v1/players");
  await desktop.page.context().addCookies(await context.cookies());
  await phone.open();
  await phone.seed(GAME[57].slice(0, 1));
  const begun = page.waitForResponse("**/begun/*");
  await phone.button("Start Market").click();
  await begun;

  await desktop.open();
  await expect(desktop.page.getByText(/· attempt 1/)).toBeVisible();
  await desktop.seed(GAME[554]);
  await expect(desktop.badge).toContainText(/verified/i);

  // The phone's result is stored, but its answer is lost. It is sent again after a reload.
  const lose = (route) => route.fetch().then(() => route.abort());
  await page.route("**/attempts/*", lose);
  await phone.button("Lock in changes").click();
  await phone.button("Start next round").click();
  const lost = page.waitForEvent("requestfailed", (request) => request.method() === "PUT");
  await phone.play(GAME[57].slice(2));
  await lost;
  await page.unrouteAll({ behavior: "ignoreErrors" });
  const repeated = page.waitForResponse("**/attempts/*");
  await page.reload();
  expect((await repeated).status()).toBe(200);

  await server.setClock(`${day}T12:05Z`);
  const { entries } = await server.api("GET", `/daily/decks/${day}/first-tries`);
  expect(entries).toMatchObject([{ score: 57 }]);
});
