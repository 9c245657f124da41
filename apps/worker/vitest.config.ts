import { resolve } from "node:path";
import { cloudflareTest } from "@cloudflare/vitest-plugin";
import { defineConfig } from "vitest/config";
import wrangler from "./wrangler.json" with { type: "json" };

export default defineConfig({
  plugins: [cloudflareTest({ wrangler: { configPath: "./wrangler.json" }, remoteBindings: false })],
  resolve: {
    alias: { "first-screen": resolve(import.meta.dirname, wrangler.alias["first-screen"]) },
  },
  test: {
    // A CommonJS package behind an ES wrapper, which the test runner's loader cannot follow.
    deps: { optimizer: { ssr: { enabled: true, include: ["@wordhand/engine > obscenity"] } } },
    isolate: false,
    maxWorkers: 1,
    setupFiles: ["test/setup.ts"],
    testTimeout: 30_000,
    hookTimeout: 30_000,
  },
});
