import { expect, test } from "../support/fixtures.ts";
import { DEAL, GAME } from "../support/games.ts";
import { tableOn } from "../support/table.ts";

const ATTEMPT = "**/attempts/*";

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

  await reopened.page.goto("/rules");
  await context.clock.fastForward("10:00");
  await reopened.page.goto("/play/decks");
  await expect(reopened.page.getByRole("heading", { name: "Time's up: 1 swap" })).toBeVisible();
});

test("two tabs show the same game, and a stale one undoes nothing", async ({ context, table }) => {
  const [live, stale] = [tableOn(await context.newPage()), tableOn(await context.newPage())];
  // As in a frozen tab, no news of storage reaches this one.
  await stale.page.addInitScript(() =>
    addEventListener("storage", (e) => e.stopImmediatePropagation()),
  );
  for (const tab of [table, live, stale]) await tab.open();
  await table.playWords(["EXPLICIT"]);
  await expect.poll(live.words).toEqual(["EXPLICIT"]);

  await stale.button("Shuffle").click();
  await expect.poll(table.letters).toBe(await stale.letters());
  expect(await table.words()).toEqual(["EXPLICIT"]);

  await live.playWords(["FURS", "OVA"]);
  await live.button("Submit Round").click();
  await expect(table.button("Start Market")).toBeVisible();
  await stale.button("Reset Round").click();
  for (const tab of [table, live, stale]) await expect(tab.figure("Bank")).toHaveText("158");
});

for (const [lost, lose] of Object.entries({
  request: (route) => route.abort(),
  reply: (route) => route.fetch().then(() => route.abort()),
})) {
  test(`a result whose ${lost} is lost is recorded exactly once, after the tab is closed`, async ({
    page,
    context,
    table,
    day,
  }) => {
    await page.route(ATTEMPT, lose);
    // The list of attempts would show the page that the server has this one.
    await page.route("**/attempts", (route) => route.abort());
    await table.open();
    const failed = page.waitForEvent("requestfailed", (request) => request.method() === "PUT");
    await table.seed(GAME[554].slice(0, 4));
    await table.play(GAME[554].slice(4));
    await failed;
    await expect(table.badge).toHaveText("Waiting to send");
    await page.unrouteAll({ behavior: "ignoreErrors" });
    await page.close();

    const later = tableOn(await context.newPage());
    await later.page.goto("/play/decks");
    await expect(later.badge).toHaveText("Verified");
    const { attempts } = await (
      await context.request.get(`/api/v1/daily/decks/${day}/attempts`)
    ).json();
    expect(attempts).toMatchObject([{ score: 554 }]);
  });
}

test("an attempt that the server keeps failing on holds up no other", async ({ page, table }) => {
  const problem = { title: "Internal error", status: 500, code: "internal", detail: "A bug." };
  const headers = {
    "Server-Time": (await page.request.get("/api/v1/health")).headers()["server-time"],
  };
  await table.open();
  await page.route(ATTEMPT, (route) =>
    route.request().postData().includes("LIP")
      ? route.fulfill({ status: 500, headers, json: problem })
      : route.continue(),
  );
  await table.seed(GAME[57]);
  await expect(table.badge).toHaveText("Waiting to send");
  await table.seed(GAME[554]);
  await expect(table.score).toHaveText("Score 554");
  await expect(table.badge).toHaveText("Verified");

  const delivered = page.waitForResponse((response) => response.status() === 201);
  await page.unrouteAll({ behavior: "ignoreErrors" });
  expect(await (await delivered).json()).toMatchObject({ score: 57 });
});

test("a sign-in page or a 503 in place of the answer is no acknowledgement", async ({
  page,
  table,
}) => {
  const unavailable = { status: 503, code: "unavailable", detail: "Try again." };
  const answers = [
    { status: 200, json: { welcome: "Hotel Wi-Fi" } },
    { status: 503, json: unavailable, headers: { "Retry-After": "1", "Server-Time": "1" } },
  ];
  await page.route(ATTEMPT, (route) =>
    answers.length > 0 ? route.fulfill(answers.shift()) : route.continue(),
  );
  await table.open();
  await table.seed(GAME[57]);
  await expect(table.badge).toHaveText("Verified");
  expect(answers).toEqual([]);
});

for (const [state, spoil] of Object.entries({
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    }),
  full: () => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`f${size}`, "x".repeat(size));
      } catch {}
    }
  },
})) {
  test(`${state} storage still allows a verified game`, async ({ page, table }) => {
    await page.addInitScript(spoil);
    await table.open();
    await expect(page.getByText("This browser is not saving")).toBeVisible();
    await table.play(GAME[57]);
    await expect(table.badge).toHaveText("Verified");
  });
}

test("corrupt storage still allows play", async ({ page, table }) => {
  await table.open();
  await table.seed(GAME[57].slice(0, 4));
  await table.play(GAME[57].slice(4));
  await expect(table.badge).toHaveText("Verified");
  const saved = await page.evaluate(() => ({ ...localStorage }));
  const faults = [
    (text) => text.slice(0, -5),
    () => "[null, 7, {}]",
    (text) =>
      text.replaceAll('"words":', '"words":7,"was":').replaceAll('"deck":', '"deck":7,"was":'),
    (text) => text.replaceAll("FUR", "ZZZ"),
  ];
  for (const fault of faults) {
    const entries = Object.entries(saved).map(([key, text]) => [key, fault(text)]);
    await page.evaluate(
      (spoilt) => spoilt.map(([key, text]) => localStorage.setItem(key, text)),
      entries,
    );
    await table.open();
    expect(await table.letters()).toBe(DEAL.deck);
    await table.playWords(["EXPLICIT"]);
  }
});

test("the table does not wait for the dictionary, and a word played early is kept", async ({
  page,
  table,
}) => {
  const { promise: arrived, resolve: arrive } = Promise.withResolvers();
  await page.route("**/words.txt", (route) => arrived.then(() => route.continue()));
  await page.goto("/play/decks", { waitUntil: "commit" });
  await expect(table.deck).toHaveCount(15);
  await table.enter("EXPLICIT");
  await expect(table.notice).toHaveText("Fetching the dictionary…");
  arrive();
  await expect.poll(table.words).toEqual(["EXPLICIT"]);
});

test("a deal, a dictionary or a board that fails to load says so, and recovers", async ({
  page,
  table,
  day,
}) => {
  await page.route(/\/daily\/|words\.txt/, (route) => route.abort());
  await page.goto("/boards");
  await expect(table.scene("Today's leaderboard")).toContainText("Wordhand cannot be reached");
  // Today's page would bring its deal with it.
  await page.goto(`/play/decks/${day}`);
  await expect(table.button("Retry")).toBeVisible();
  await page.route(/\/daily\//, (route) => route.continue());
  await expect(table.notice).toContainText("The dictionary could not be loaded");
  await page.unrouteAll();
  await table.playWords(["EXPLICIT"]);
});
