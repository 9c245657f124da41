/** A family and one browser: whose game is whose. The rules are in `session.test.ts`. */
import { expect, test } from "../support/fixtures.ts";
import { GAME } from "../support/games.ts";
import { moveTo } from "../support/navigation.ts";
import { CODE_FIELD, fillIn, playAs } from "../support/people.ts";
import { tableOn } from "../support/table.ts";

test("a guest is named and kept apart, every window follows, and each finds their own game", async ({
  page,
  context,
  table,
  server,
  day,
}) => {
  const { token } = await server.api("POST", "/players");
  const asMum = (method, path, json = undefined) => server.api(method, path, { token, json });
  await asMum("PATCH", "/me", { name: "Mum" });
  const { recoveryCode } = await asMum("POST", "/me/recovery-code");
  await playAs(page, day, GAME[57]);
  await page.request.patch("/api/v1/me", { data: { name: "Tom" } });
  await table.open();
  await table.seed(GAME[474].slice(0, 2));
  await expect(table.scene("Round 2")).toBeVisible();

  const other = tableOn(await context.newPage());
  await other.page.goto("/account");
  await other.page.getByRole("link", { name: "Not you?" }).click();
  await fillIn(other.page, CODE_FIELD, recoveryCode);
  await expect(other.page.getByRole("dialog")).toContainText("as the guest Tom");
  await other.button("No, keep them apart").click();
  await expect(table.scene("Round 1")).toBeVisible();
  expect((await asMum("GET", `/daily/decks/${day}/attempts`)).attempts).toEqual([]);

  // A question that was put to Mum must not be answered for Tom.
  await moveTo(other.page, "/account");
  await other.button("Delete my account").click();
  await asMum("DELETE", "/sessions");
  await page.reload();
  await expect(page.getByRole("dialog")).toContainText("Sign in to carry on as Mum");
  await expect(other.button("Delete it for good")).toBeHidden();
  await table.button("Play as a guest").click();
  await expect(table.scene("Round 2")).toBeVisible();
});
