import { DEAL as CARDS, cardwordsOn } from "../support/cardwords.ts";
import { expect, test } from "../support/fixtures.ts";
import { GAME } from "../support/games.ts";
import { fingerOn } from "../support/touch.ts";

test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

test("quick taps on cards each count, and a second tap never does what cannot be undone", async ({
  page,
  table,
  server,
  day,
}) => {
  await server.deal(day, CARDS, "cardwords");
  await table.open();
  const finger = await fingerOn(page);
  await finger.overlap(table.card("F"), table.card("U"));
  await expect(table.draft).toHaveValue("FU");
  await finger.doubleTap(table.button("Delete"), () => expect(table.draft).toHaveValue("F"));
  await expect(table.draft).toHaveValue("");

  await table.seed(GAME[57].slice(0, 4));
  await table.playWords(GAME[57][4].words);
  await finger.doubleTap(table.button("Submit Round"), () => expect(table.score).toBeVisible());
  await expect(table.score).toHaveText("Score 57");

  await page.goto("/play/cardwords");
  const cardwords = cardwordsOn(page);
  await expect(cardwords.scene("Set 1")).toBeVisible();
  await finger.doubleTap(cardwords.button("Pass"), () =>
    expect(cardwords.button("Yes, pass")).toBeVisible(),
  );
  await expect(cardwords.button("Pass")).toBeVisible();
  await expect(cardwords.scene("Set 1")).toBeVisible();
  await cardwords.button("Pass").click();
  await finger.doubleTap(cardwords.button("Yes, pass"), () =>
    expect(cardwords.scene("Set 2")).toBeVisible(),
  );
  await expect(cardwords.scene("Set 2")).toBeVisible();
});
