import { defineConfig } from "vitest/config";

export default defineConfig({
  // Vite's runner turns each use of an import into a lookup, which doubles the solver's time.
  test: { isolate: false, experimental: { viteModuleRunner: false } },
});
