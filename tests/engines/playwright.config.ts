import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../test-results/engines",
  workers: 1,
  forbidOnly: true,
  timeout: 240_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  build: { external: ["**/apps/**", "**/packages/**"] },
});
