import { expect } from "@playwright/test";
import { addDays } from "@wordhand/engine";
import { DEAL } from "./games.ts";
import { LAUNCH_DAY, startGame } from "./server.ts";
import { tableOn } from "./table.ts";
import { watch, watched } from "./watch.ts";

export { expect };

let lastDay = LAUNCH_DAY;

async function withServer(use) {
  const server = await startGame();
  await use(server);
  await server.stop();
}

export const test = watched.extend({
  sharedServer: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this
    ({}, use) => withServer(use),
    { scope: "worker" },
  ],

  server: ({ sharedServer }, use) => use(sharedServer),

  baseURL: ({ server }, use) => use(server.url),

  /** The day's cards; `null` lets the server deal. */
  cards: [DEAL, { option: true }],

  /** A day of the test's own, at noon by the server's clock. The browser's clock is left alone. */
  day: [
    async ({ server, cards }, use) => {
      lastDay = addDays(lastDay, 10);
      await server.setClock(`${lastDay}T12:00Z`);
      await server.deal(lastDay, cards);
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

/** For a test that needs a server to itself, as one about the pool of all players does. */
export const testAlone = test.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this
  server: ({}, use) => withServer(use),
});
