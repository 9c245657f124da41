import { audit } from "../support/audit.ts";
import { expect, test } from "../support/fixtures.ts";
import { GAME } from "../support/games.ts";
import { fillIn, rowsOn } from "../support/people.ts";
import { OPERATOR_TOKEN } from "../support/server.ts";

test("feedback and reports reach the operator, who resets a name and hides a player", async ({
  page,
  table,
  stranger: operator,
  server,
  day,
}) => {
  const send = async (note) => {
    await page.getByRole("dialog").getByRole("textbox").fill(note);
    await table.button("Send").click();
    await table.button("Done").click();
  };
  const { token } = await server.playAsGuest(day, GAME[554]);
  await server.api("PATCH", "/me", { token, json: { name: "Buy My Pills" } });

  await page.goto("/");
  await expect(page.getByText("Wordhand is in public beta")).toBeVisible();
  await table.button("Tell us what you think").click();
  await page.getByRole("textbox").fill("  ");
  await table.button("Send").click();
  await expect(page.getByRole("alert")).toHaveText("Write something first.");
  const feedback = `More <i>vowels</i> https://example.com/${"x".repeat(200)}`;
  await page.getByRole("textbox").fill(feedback);
  await page.keyboard.press("Escape");
  await table.button("Tell us what you think").click();
  await expect(page.getByRole("textbox")).toHaveValue(feedback);
  await page.route("**/reports", (route) => route.abort(), { times: 1 });
  await table.button("Send").click();
  await expect(page.getByRole("alert")).toContainText("cannot be reached");
  await audit(page, "feedback");
  await table.button("Send").click();
  await table.button("Done").click();

  await table.open();
  await table.enter("SUPLEXT");
  await table.button("Report").click();
  await send("A throw");
  await expect(table.draft).toHaveValue("SUPLEXT");
  await table.button("Reset Round").click();
  await table.seed(GAME[57]);
  await page.getByRole("link", { name: "Move by move" }).click();
  await table.button("Next").click();
  await table.button("Report a word").click();
  await page.getByRole("dialog").getByRole("combobox").selectOption("OVA");
  await send("");
  await page.goto("/boards/decks?among=leaderboard");
  await expect(rowsOn(page)).toHaveCount(2);
  await page.getByLabel("More about this board").click();
  await table.button("Report a name").click();
  await expect(page.getByRole("dialog").getByRole("combobox"), "nobody is chosen").toHaveValue("");
  await page.getByRole("dialog").getByRole("combobox").selectOption({ label: "Buy My Pills" });
  await send("An advert");

  const board = () => server.api("GET", `/daily/decks/${day}/leaderboard`);
  await expect.poll(board).toMatchObject({ players: 2 });
  await operator.page.goto("/operator");
  await fillIn(operator.page, "Operator token", "a-gu€ss");
  await expect(operator.page.getByRole("alert")).toContainText("cannot have “€”");
  await fillIn(operator.page, "Operator token", "a-guess");
  await expect(operator.page.getByRole("alert")).toContainText("not the operator's token");
  await fillIn(operator.page, "Operator token", OPERATOR_TOKEN);
  const reports = operator.scene("Reports").getByRole("listitem");
  await expect(reports).toContainText([
    /^Name.*Buy My Pills.*An advert/,
    /^Wrong word.*OVA/,
    /^Missing word.*SUPLEXT.*A throw/,
    /^Feedback.*More <i>vowels<\/i>/,
  ]);
  const overflowOf = (text) => text.scrollWidth - text.clientWidth;
  expect(await reports.last().getByText(feedback).evaluate(overflowOf), "a link wraps").toBe(0);
  await expect(operator.scene("Jobs").getByRole("listitem").first()).toBeVisible();
  await expect(operator.page.getByRole("row").nth(1).getByRole("cell").first()).toHaveText("2");
  await audit(operator.page, "the operator's page");

  await fillIn(operator.page, "A player's name or id", "pills");
  const found = operator.scene("Find a player").getByRole("listitem");
  await found.getByRole("button", { name: "Buy My Pills" }).click();
  let minute = 10;
  const expectRows = (rows) =>
    expect(async () => {
      await server.setClock(`${day}T12:${minute++}Z`);
      await page.reload();
      await expect(rowsOn(page)).toHaveText(rows, { timeout: 5000 });
    }).toPass();
  await operator.button("Reset the name").click();
  await expectRows([/^1(?!.*Pills).*554$/, /you 57$/]);
  await operator.button("Hide from boards").click();
  await expectRows([/you 57$/]);
  await operator.button("Close").click();
  await expect(found).not.toContainText("Pills");
  await expect(reports.first()).toContainText(/Now .* · Hidden/);
  await reports.first().getByRole("button", { name: "Done" }).click();
  await expect(reports).toHaveCount(3);
  await operator.scene("Reports").getByLabel("Select all").check();
  await operator.button("Clear").click();
  await expect(operator.scene("Reports")).toContainText("Nothing is waiting");
});

test("the operator finds guests who sent one game, hides them at once, and shows one by name", async ({
  page,
  table,
  server,
  day,
}) => {
  const guests = [];
  for (let copy = 0; copy < 5; copy++) guests.push(await server.playAsGuest(day, GAME[554]));
  await server.api("PATCH", "/me", { token: guests[0].token, json: { name: "Honest Abe" } });
  await page.goto("/operator");
  await fillIn(page, "Operator token", OPERATOR_TOKEN);
  await table.button("Look").click();
  const suspects = table.scene("Worth a look");
  await expect(suspects).toContainText("5 new players sent the same game: 554");
  await suspects.getByLabel("Select all").check();
  await table.button("Hide").click();
  await expect(suspects.getByText("Hidden")).toHaveCount(5);

  await fillIn(page, "A player's name or id", "honest");
  const search = table.scene("Find a player");
  await search.getByLabel("Honest Abe").check();
  await search.getByRole("button", { name: "Show" }).click();
  await expect(suspects.getByText("Hidden")).toHaveCount(4);
  await audit(page, "the operator's lists");
  await server.setClock(`${day}T12:10Z`);
  const { entries } = await server.api("GET", `/daily/decks/${day}/leaderboard`);
  expect(entries.map(({ player }) => player.name)).toEqual(["Honest Abe"]);
});
