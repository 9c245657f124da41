/** What only a browser shows. The queue's and the saved games' rules have unit tests. */

import { expect, test } from "../support/fixtures.ts";
import { GAME } from "../support/games.ts";
import { moveTo } from "../support/navigation.ts";
import { tableOn } from "../support/table.ts";

test("a reload or a killed tab resumes exactly, the market clock included", async ({
  page,
  context,
  table,
}) => {
  await page.clock.install();
  await table.open();
  await table.button("Shuffle").click();
  const order = await table.letters();
  await table.playWords(["FURS", "OVA"]);
  await page.keyboard.type("EXPL");
  await page.reload();
  await expect(table.draft).toHaveValue("EXPL");
  expect([await table.letters(), await table.words()]).toEqual([order, ["FURS", "OVA"]]);

  await table.enter("ICIT");
  await table.button("Submit Round").click();
  await table.button("Start Market").click();
  await table.swap({ out: "S", in: "J" });
  await page.close();
  await context.clock.fastForward("01:00");
  const reopened = tableOn(await context.newPage());
  await reopened.open();
  await expect(reopened.figure("Time left")).toHaveText(/^0:[345]\d$/);
  expect(await reopened.letters()).toBe(order.replace("S", "J"));
  await context.clock.fastForward("10:00");
  await expect(reopened.page.getByRole("heading", { name: "Time's up: 1 swap" })).toBeVisible();
});

test("blocked storage, and a deal that fails to load at first, still allow a verified game", async ({
  page,
  table,
  day,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    }),
  );
  await page.route(/api\/v1\/daily/, (route) => route.abort());
  // Today's page would bring its deal with it.
  await page.goto(`/play/decks/${day}`);
  await expect(table.button("Retry")).toBeVisible();
  await page.unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(page.getByText("This browser is not saving")).toBeVisible();
  await table.play(GAME[57]);
  await expect(table.badge).toContainText(/verified/i);
});

test("a hidden tab sends what is waiting, and Home passes over a damaged deal", async ({
  page,
  day,
}) => {
  await page.addInitScript(
    ({ on, moves }) => {
      Object.defineProperty(document, "hidden", { value: true });
      window.requestAnimationFrame = () => 0;
      const finished = {
        type: "finished",
        id: crypto.randomUUID(),
        moves,
        score: 57,
        status: "waiting",
      };
      localStorage["wordhand.1.events.0"] = JSON.stringify([{ ...on, ...finished }]);
      localStorage["wordhand.1.deals"] = JSON.stringify([
        { ...on, dictionary: "en-GB-1", deal: { deck: null } },
      ]);
    },
    { on: { game: "decks", day }, moves: GAME[57] },
  );
  await page.route("**/api/v1/daily", (route) => route.abort());
  const sent = page.waitForResponse("**/attempts/*");
  await page.goto("/privacy");
  expect((await sent).status()).toBe(201);
  await moveTo(page, "/");
  await expect(page.getByRole("heading", { name: "Daily Challenge" })).toBeVisible();
});
