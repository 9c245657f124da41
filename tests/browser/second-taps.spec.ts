import { DEAL as CARDS, cardwordsOn } from "../support/cardwords.ts";
import { expect, test } from "../support/fixtures.ts";
import { GAME } from "../support/games.ts";
import { fillIn } from "../support/people.ts";
import { OPERATOR_TOKEN } from "../support/server.ts";
import { fingerOn } from "../support/touch.ts";

test.use({ hasTouch: true });

test("two thumbs that overlap spell both letters, and quick taps on Delete each count", async ({
  page,
  table,
}) => {
  await table.open();
  const finger = await fingerOn(page);
  await finger.overlap(table.card("F"), table.card("U"));
  await finger.overlap(table.card("R"), table.card("S"));
  await expect(table.draft).toHaveValue("FURS");
  await finger.doubleTap(table.button("Delete"), () => expect(table.draft).toHaveValue("FUR"));
  await expect(table.draft).toHaveValue("FU");
});

test("a double tap on the last Submit Round presses nothing on the result", async ({
  page,
  table,
}) => {
  await table.open();
  await table.seed(GAME[57].slice(0, 4));
  await table.playWords(GAME[57][4].words);
  const finger = await fingerOn(page);
  await page.evaluate(() => {
    window.clicks = 0;
    document.body.addEventListener("click", () => window.clicks++);
  });
  await finger.doubleTap(table.button("Submit Round"), () => expect(table.score).toBeVisible());
  expect(await page.evaluate(() => clicks)).toBe(1);
});

test("Cardwords' dialogs take one tap, and end with what they asked about", async ({
  page,
  server,
  day,
}) => {
  await server.deal(day, CARDS, "cardwords");
  const table = cardwordsOn(page);
  const dialog = page.getByRole("dialog");
  await table.open();
  const finger = await fingerOn(page);
  await finger.doubleTap(table.button("Pass"), () => expect(dialog).toBeVisible());
  await finger.doubleTap(table.button("Yes, pass"), () => expect(dialog).toBeHidden());
  await expect(table.scene("Set 2")).toBeVisible();
  await expect(table.draft).toHaveValue("");

  await table.button("Pass").click();
  await table.seed([{ type: "pass" }, { type: "pass" }]);
  await expect(dialog).toBeHidden();

  await table.button("Menu").click();
  await expect(page.getByRole("link", { name: "Rules" })).toHaveAttribute("href", /cardwords$/);
  await table.button("Give up").click();
  await table.seed([]);
  await expect(dialog).toHaveCount(0);
});

test("a tap outside a report closes it only while nothing is written", async ({ page, table }) => {
  const report = page.getByRole("dialog", { name: "Send feedback" });
  await table.open();
  await table.button("Menu").click();
  await table.button("Feedback").click();
  await report.getByRole("textbox").fill("Half a thou");
  await page.mouse.click(4, 4);
  await expect(report.getByRole("textbox")).toHaveValue("Half a thou");
  await report.getByRole("textbox").clear();
  await page.mouse.click(4, 4);
  await expect(report).toBeHidden();
});

test("the operator's double tap on Hide or Done acts once", async ({
  page,
  table,
  server,
  day,
}) => {
  const { player } = await server.playAsGuest(day, GAME[57]);
  for (const text of ["Older", "Newer"]) {
    await server.api("POST", "/reports", { json: { kind: "name", player: player.id, text } });
  }
  const changes = [];
  page.on("request", (request) => request.method() !== "GET" && changes.push(request.method()));
  await page.goto("/operator");
  await fillIn(page, "Operator token", OPERATOR_TOKEN);
  const finger = await fingerOn(page);

  await table.button(player.name).first().click();
  await finger.doubleTap(table.button("Hide from boards"), () =>
    expect(table.button("Show on boards")).toHaveAttribute("aria-disabled", "false"),
  );
  await page.keyboard.press("Escape");
  await finger.doubleTap(table.button("Done").first(), () =>
    expect(page.getByText("Newer")).toBeHidden(),
  );
  await table.button("Done").first().click();
  await expect(page.getByText("Older")).toBeHidden();
  expect(changes, "one Hide and two Dones").toHaveLength(3);
});
