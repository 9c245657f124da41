/** What the real client asks of the server, as a returning player goes through a day. */
import { chromium } from "@playwright/test";
import { cardwordsOn, MOVES } from "../support/cardwords.ts";
import { LAUNCH } from "../support/chromium.ts";
import { GAME } from "../support/games.ts";
import { tableOn } from "../support/table.ts";

/** How long the player looks at each result, and at the scores under it. */
const LOOKING_SECONDS = 30;

/** An earlier day's visit leaves the player's highest scores, which few days beat. */
const RECORDS = { decks: { score: 700 }, cardwords: { score: 700 } };

async function look(page, meanwhile) {
  const busy = setInterval(meanwhile, 2000);
  await page.waitForTimeout(1000 * LOOKING_SECONDS).finally(() => clearInterval(busy));
}

async function playChallenge(page, score) {
  const table = tableOn(page);
  await table.deck.first().waitFor();
  await table.play(GAME[score]);
}

/** The home page, then one Daily Challenge and its result. */
export async function plainDay(page, meanwhile) {
  await page.goto("/", { waitUntil: "networkidle" });
  await page.locator('a[href="/play/decks"]').first().click();
  await playChallenge(page, 474);
  await look(page, meanwhile);
}

/** The same, then a better attempt that is shared, and then Cardwords. */
export async function keenDay(page, meanwhile) {
  const table = cardwordsOn(page);
  await plainDay(page, meanwhile);
  await table.button("Try again").click();
  await playChallenge(page, 554);
  await page.getByText("Verified").first().waitFor();
  await table.button("Copy").click();
  await look(page, meanwhile);
  await page.getByRole("link", { name: "Play Cardwords" }).click();
  await table.set.first().waitFor();
  await table.play(MOVES);
  await look(page, meanwhile);
}

/**
 * The requests that reach the Worker as a player spends a `day`: its `pages`, and its `calls` to the
 * API. `meanwhile` keeps the scores changing, as other players would.
 */
export async function recordVisit(rig, token, day, meanwhile) {
  const baseURL = (await rig.runtime.ready).href;
  const browser = await chromium.launch(LAUNCH);
  try {
    const page = await browser.newPage({ baseURL, serviceWorkers: "block" });
    await page.context().addCookies([{ name: "wordhand", value: token, url: baseURL }]);
    // Not counted: it leaves in the browser what an earlier day's visit would have.
    await page.goto("/", { waitUntil: "networkidle" });
    await page.evaluate((records) => {
      localStorage.setItem("wordhand.1.records.0", JSON.stringify(records));
      localStorage.setItem("wordhand.1.name-asked.0", "true");
    }, RECORDS);

    const visit = { pages: 0, calls: [] };
    page.on("request", (request) => {
      const path = new URL(request.url()).pathname;
      if (request.isNavigationRequest()) visit.pages++;
      if (!path.startsWith("/api/")) return;
      visit.calls.push({ method: request.method(), path, json: request.postDataJSON() });
    });
    await day(page, meanwhile);
    return visit;
  } finally {
    await browser.close();
  }
}
