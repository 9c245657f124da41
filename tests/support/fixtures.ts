import { expect } from "@playwright/test";
import { addDays, dayAt } from "@wordhand/engine";
import { DEAL } from "./games.ts";
import { startGame } from "./server.ts";
import { tableOn } from "./table.ts";
import { watch, watched } from "./watch.ts";

export { expect };

const DAYS_APART = 10;

let lastDay = "2090-01-01";

async function withServer(use) {
  const server = await startGame();
  await use(server);
  await server.stop();
}

export const test = watched.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this
    ({}, use) => withServer(use),
    { scope: "worker" },
  ],

  baseURL: ({ server }, use) => use(server.url),

  /** The day's cards; `null` lets the server deal. */
  cards: [DEAL, { option: true }],

  /** A day of the test's own, at noon by the server's clock. The browser's clock is left alone. */
  day: [
    async ({ server, cards }, use) => {
      lastDay = addDays(lastDay, DAYS_APART);
      await server.setClock(`${lastDay}T12:00Z`);
      if (cards) await server.deal(lastDay, cards);
      await use(lastDay);
    },
    { auto: true },
  ],

  table: ({ page }, use) => use(tableOn(page)),

  /** The table in another browser, which shares nothing with the first. */
  stranger: async ({ browser }, use) => {
    const context = await browser.newContext();
    await watch(context, async () => use(tableOn(await context.newPage())));
    await context.close();
  },
});

/** For a test that runs the midnight job, which goes through every day since the server began. */
export const testAlone = test.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this
    async ({}, use) => {
      // The server has already dealt the next two days for itself.
      lastDay = addDays(dayAt(Date.now()), 4 - DAYS_APART);
      await withServer(use);
    },
    { scope: "worker" },
  ],
});
