import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    isolate: false,
    testTimeout: 60_000,
    // Vite's runner turns each use of an import into a lookup, which doubles the solver's time.
    experimental: { viteModuleRunner: false },
  },
});
