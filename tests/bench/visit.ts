/** What the real client asks of the server, as a returning player goes through a day. */
import { chromium } from "@playwright/test";
import { cardwordsOn, MOVES } from "../support/cardwords.ts";
import { LAUNCH } from "../support/chromium.ts";
import { GAME } from "../support/games.ts";
import { tableOn } from "../support/table.ts";

/** How long the player looks at each result, and how often someone else's score changes meanwhile. */
const LOOKING = { seconds: 30, stepSeconds: 2 };
/** Long enough for a request that a step has set off to be answered. */
const STEP_PAUSE_MS = 150;

/** An earlier day's visit leaves the player's highest scores, which few days beat. */
const RECORDS = { decks: { score: 700 }, cardwords: { score: 700 } };

async function playChallenge(page, score) {
  const table = tableOn(page);
  await table.deck.first().waitFor();
  await table.play(GAME[score]);
  await page.getByText("Verified").first().waitFor();
}

/** The home page, then one Daily Challenge and its result. */
export async function plainDay(page, look) {
  await page.goto("/", { waitUntil: "networkidle" });
  await page.locator('a[href="/play/decks"]').first().click();
  await playChallenge(page, 474);
  await look();
}

/** The same, then a better attempt that is shared, and then Cardwords by way of the home page. */
export async function keenDay(page, look) {
  const table = cardwordsOn(page);
  await plainDay(page, look);
  await table.button("Try again").click();
  await playChallenge(page, 554);
  await page
    .getByRole("button", { name: /^(Share|Copy)$/ })
    .first()
    .click();
  await look();
  await page.keyboard.press("Escape");
  await page.locator('a[href="/"]').last().click();
  await page.locator('a[href="/play/cardwords"]').first().click();
  await table.set.first().waitFor();
  await table.play(MOVES);
  await page.getByText("Verified").first().waitFor();
  await look();
}

/**
 * The requests that reach the Worker as a player spends a `day`. Their service worker has the pages.
 * `meanwhile` keeps the scores changing, as other players would.
 */
export async function recordVisit(rig, token, day, meanwhile) {
  const baseURL = (await rig.runtime.ready).href;
  const browser = await chromium.launch(LAUNCH);
  try {
    const page = await browser.newPage({ baseURL, reducedMotion: "reduce" });
    await page.context().addCookies([{ name: "wordhand", value: token, url: baseURL }]);
    await page.clock.install({ time: Date.now() + rig.shift });
    // Not counted: it leaves in the browser what an earlier day's visit would have.
    await page.goto("/", { waitUntil: "networkidle" });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.evaluate((records) => {
      localStorage.setItem("wordhand.1.records.0", JSON.stringify(records));
      localStorage.setItem("wordhand.1.name-asked.0", "true");
    }, RECORDS);

    const calls = [];
    page.on("request", (request) => {
      const { pathname, search } = new URL(request.url());
      if (!pathname.startsWith("/api/")) return;
      calls.push({
        method: request.method(),
        path: pathname + search,
        json: request.postDataJSON(),
      });
    });
    await day(page, async () => {
      for (let seconds = 0; seconds < LOOKING.seconds; seconds += LOOKING.stepSeconds) {
        await meanwhile();
        await rig.skip({ ms: 1000 * LOOKING.stepSeconds });
        await page.clock.fastForward(1000 * LOOKING.stepSeconds - STEP_PAUSE_MS);
        await page.waitForTimeout(STEP_PAUSE_MS);
      }
    });
    return calls;
  } finally {
    await browser.close();
  }
}
