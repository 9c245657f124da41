import { defineConfig } from "vitest/config";

// The table's moves are pure functions. Everything drawn is tested in Chromium, from `tests`.
export default defineConfig({});
