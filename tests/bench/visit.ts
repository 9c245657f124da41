/** What the real client asks of the server, as a returning player goes through a day. */
import { chromium } from "@playwright/test";
import { LAUNCH } from "../support/chromium.ts";
import { GAME } from "../support/games.ts";
import { tableOn } from "../support/table.ts";

/** How long the player looks at each result, and at its leaderboard. */
const LOOKING_SECONDS = 30;

async function playAndLook(table, score, meanwhile) {
  await table.deck.first().waitFor();
  await table.play(GAME[score]);
  const busy = setInterval(meanwhile, 2000);
  await table.page.waitForTimeout(1000 * LOOKING_SECONDS).finally(() => clearInterval(busy));
}

/**
 * The API requests of a `day` (the home page, then one Daily Challenge and its result) and of a
 * better try `again`. `meanwhile` keeps the board changing, as a crowd would.
 */
export async function recordVisit(rig, token, meanwhile) {
  const baseURL = (await rig.runtime.ready).href;
  const browser = await chromium.launch(LAUNCH);
  try {
    const page = await browser.newPage({ baseURL, serviceWorkers: "block" });
    const table = tableOn(page);
    await page.context().addCookies([{ name: "wordhand", value: token, url: baseURL }]);
    // Not counted: it leaves in the browser what an earlier day's visit would have.
    await page.goto("/", { waitUntil: "networkidle" });

    const asked = [];
    page.on("request", (request) => {
      const path = new URL(request.url()).pathname;
      if (!path.startsWith("/api/")) return;
      asked.push({ method: request.method(), path, json: request.postDataJSON() });
    });
    await page.goto("/", { waitUntil: "networkidle" });
    await page.locator('a[href="/play/decks"]').first().click();
    await playAndLook(table, 474, meanwhile);
    const day = asked.splice(0);
    await table.button("Try again").click();
    await playAndLook(table, 554, meanwhile);
    return { day, again: asked.splice(0) };
  } finally {
    await browser.close();
  }
}
