import solid from "@solidjs/vite-plugin";
import { defineConfig } from "vite";
import { dictionaries } from "./build/dictionaries.ts";

export default defineConfig({
  plugins: [solid(), dictionaries()],
  build: { assetsInlineLimit: 0, modulePreload: { polyfill: false } },
  server: { port: 8787, proxy: { "^/api/": { target: "http://127.0.0.1:8788" } } },
});
