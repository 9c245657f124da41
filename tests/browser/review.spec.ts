import { addDays } from "@wordhand/engine";
import { audit, expectToFit } from "../support/audit.ts";
import { copiedBy } from "../support/files.ts";
import { expect, test } from "../support/fixtures.ts";
import { DEAL, GAME } from "../support/games.ts";
import { pointsLeftIn, sum } from "../support/results.ts";

const practiceOf = ({ deck, markets }) => `/practice/decks/${[deck, ...markets].join("-")}`;
test.describe("on a day with other cards", () => {
  test.use({ cards: { ...DEAL, deck: "CATRSQUIZNHOMEL" } });

  test("a practice game is reviewed, and tried again from its worst move", async ({
    page,
    table,
    stranger,
  }) => {
    test.slow();
    await table.open(practiceOf(DEAL));
    await table.play(GAME[474]);
    const review = table.scene("Review");
    await expect(review.getByRole("img")).toHaveAccessibleName(/^You: 0, 158, 158, 316, 316, 474/, {
      timeout: 60_000,
    });
    await audit(page, "a review");

    let worst;
    for (const [words, target] of [
      ["Everyday words", "Gold"],
      ["All words", "Perfect"],
    ]) {
      await page.getByLabel(words).check();
      const left = await pointsLeftIn(review);
      expect(sum(left)).toBe(Number(await table.figure(target).textContent()) - 474);
      worst = left.indexOf(Math.max(...left));
      const row = review.locator(".findings > li").nth(worst);
      if (!(await row.locator(".better").isVisible())) await row.getByRole("button").click();
      await expect(row).toContainText(`Better, ending on ${474 + sum(left.slice(worst))}`);
    }
    await expect(page.getByRole("main")).not.toContainText(/cost|everyday best/i);
    await expect(review.locator(".better button.word").first()).toBeVisible();

    await stranger.open((await copiedBy(table.button("Copy"))).split("\n").at(-1));
    expect(await stranger.letters()).toBe(DEAL.deck);

    await table.button("Try again from here").click();
    await expect(page.getByText("474 to beat")).toBeVisible();
    await expect(page.locator(".brand")).toContainText(
      `${worst % 2 ? "Market" : "Round"} ${Math.floor(worst / 2) + 1}`,
    );
    await table.play(GAME[474].slice(worst));
    await expect(table.score).toHaveText("Score 474");
  });

  test("the solver is not in the first load, and the table plays while it runs", async ({
    page,
    table,
  }) => {
    const scripts = [];
    page.on("request", (request) => request.url().endsWith(".js") && scripts.push(request.url()));
    const read = async (url) => (await fetch(url)).text();
    await table.open();
    await table.playWords(["CAT"]);
    expect((await Promise.all(scripts.map(read))).join()).not.toContain("too-hard");

    // Holding back the solver's words keeps it at work for as long as the test needs.
    const { promise: released, resolve: release } = Promise.withResolvers();
    await page.context().route("**/everyday.txt", (route) => released.then(() => route.continue()));
    await table.open(practiceOf(DEAL));
    const [worker] = await Promise.all([page.waitForEvent("worker"), table.button("Hint").click()]);
    expect(await read(worker.url())).toContain("too-hard");
    await expect(page.locator(".coach")).toContainText("Thinking…");
    await table.playWords(["FUR"]);
    release();
    await expect(page.locator(".coach")).toContainText("8 letters starting E");
  });
});

test.describe("with the app installed", () => {
  test.use({ serviceWorkers: "allow", viewport: { width: 320, height: 568 } });

  test("practice is dealt, hinted and reviewed offline, with untimed markets", async ({
    page,
    context,
    table,
  }) => {
    test.slow();
    await page.goto("/");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await page.goto("/practice/decks");
    await page.getByLabel("Untimed markets").check();
    await audit(page, "practice");
    await table.button("New deal").click();

    const hint = page.locator(".coach p");
    for (const isLast of [false, false, true]) {
      await table.button("Hint").click();
      await expect(hint).toContainText("Look for");
      await table.button("Show me").click();
      await expectToFit(page, "a hint");
      await table.playWords((await hint.textContent()).match(/[A-Z•]{3,}/g));
      await table.button("Submit Round").click();
      if (isLast) break;
      await table.button("Start Market").click();
      await expect(table.figure(/^Bank$/)).toBeVisible();
      await table.button("Lock in changes").click();
      await table.button("Start next round").click();
    }
    await expect(table.figure("Perfect")).toHaveText(/^\d+$/, { timeout: 60_000 });
  });
});

test("an open deal has no hint or review, however it is reached; the next day offers one", async ({
  page,
  table,
  server,
  day,
}) => {
  test.slow();
  const disguised = { deck: [...DEAL.deck].sort().join(""), markets: DEAL.markets.toReversed() };

  await page.route("**/api/v1/daily/**", (route) => route.abort());
  await table.open(practiceOf(disguised));
  await table.button("Hint").click();
  await expect(page.locator(".coach")).toContainText("Reconnect once");
  await page.unrouteAll();
  await expect(page.locator(".coach")).toContainText("still being ranked");
  await table.play(GAME[57]);
  await expect(table.scene("Review")).toContainText("still being ranked");
  await expect(page.getByText(/^Gold is \d+$/)).toBeVisible();

  await table.open();
  await table.seed(GAME[554]);
  await expect(table.badge).toHaveText("Verified");
  await page.getByRole("link", { name: "Watch the replay" }).click();
  await expect(table.scene("Review")).toContainText("still being ranked");
  await server.setClock(`${addDays(day, 1)}T00:58Z`);
  await page.reload();
  await expect(table.scene("Review")).toContainText(/still being ranked.* in [12]:\d\d/);
  await expect(table.scene("This game")).toContainText("to find");
  await expect(page.locator(".better")).toBeHidden();

  await server.setClock(`${addDays(day, 1)}T08:00Z`);
  await page.goto("/");
  const offer = page.getByRole("link", { name: "Review yesterday's Daily Challenge" });
  await offer.click();
  const { perfect } = await server.api("GET", `/daily/decks/${day}/targets`);
  await expect(table.figure("Perfect")).toHaveText(String(perfect), { timeout: 60_000 });
  await page.goto("/");
  await expect(page.getByText("Not played").first()).toBeVisible();
  await expect(offer).toBeHidden();
});

test("an archived day shows its final board, and is played unranked", async ({
  page,
  table,
  server,
  day,
}) => {
  await server.playAsGuest(day, GAME[474]);
  await server.setClock(`${addDays(day, 2)}T12:00Z`);
  const square = page.locator(`.calendar a[href$="${day}"]`);
  const archive = `/archive/decks/${day.slice(0, 7)}`;
  await page.goto(archive);
  await expect(square).toHaveAccessibleName(/not played/);
  await square.click();
  await expect(page.getByText("1 player · final")).toBeVisible();
  await page.getByRole("link", { name: "Play this deal" }).click();
  await expect(table.deck).toHaveCount(15);
  await table.seed(GAME[554]);
  await expect(table.badge).toHaveText("Verified, unranked");
  await expect(page.getByRole("list", { name: "Scores" }).locator("b")).toHaveText(["474"]);

  await page.goto(archive);
  await expect(square).toHaveAccessibleName(/554 points, unranked/);
  await audit(page, "the archive");
});
