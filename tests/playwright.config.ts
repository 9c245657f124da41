import { defineConfig } from "@playwright/test";
import { LAUNCH } from "./support/chromium.ts";

/** On two cores, talk between Chromium's processes is a large share of a test's time. */
const FEWER_PROCESSES = [
  "--in-process-gpu",
  "--enable-features=NetworkServiceInProcess2",
  "--disable-site-isolation-trials",
  "--num-raster-threads=1",
];

export default defineConfig({
  testMatch: "*.spec.ts",
  // The longest tests are the command's. Starting with them leaves no core idle at the end.
  projects: [
    { name: "command", testIgnore: ["browser/*", "engines/*"] },
    { name: "browser", testDir: "browser" },
  ],
  // Node strips the types itself, far quicker than Playwright's Babel.
  build: { external: ["**/apps/**", "**/packages/**"] },
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    // Where there is no GPU, imitating one is slower than doing without.
    launchOptions: { ...LAUNCH, args: [...LAUNCH.args, ...FEWER_PROCESSES, "--disable-gpu"] },
    actionTimeout: 15_000,
    viewport: { width: 390, height: 780 },
    locale: "en-GB",
    timezoneId: "Europe/London",
    // Both make tests slow. Those that are about them switch them on.
    reducedMotion: "reduce",
    serviceWorkers: "block",
  },
});
