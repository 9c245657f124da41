import solid from "@solidjs/vite-plugin";
import { defineConfig } from "vite";
import { CHUNKS, compileHints } from "./build/chunks.ts";
import { definitions } from "./build/definitions.ts";
import { dictionaries } from "./build/dictionaries.ts";
import { plainFonts } from "./build/fonts.ts";
import { gameIcons } from "./build/game-icons.ts";
import { gamePages } from "./build/game-pages.ts";
import { installable } from "./build/installable.ts";
import { licenceFile } from "./build/licences.ts";
import { precompress } from "./build/precompress.ts";
import { standaloneScripts } from "./build/standalone.ts";

export default defineConfig({
  // A constant `style` would otherwise become an attribute, which the security policy blocks.
  plugins: [
    solid({ solid: { inlineStyles: false } }),
    plainFonts(),
    gameIcons(),
    dictionaries(),
    definitions(),
    licenceFile(),
    compileHints(),
    standaloneScripts(),
    gamePages(),
    installable(),
    precompress(),
  ],
  build: {
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: { output: { codeSplitting: { groups: CHUNKS } } },
  },
  server: {
    port: 8787,
    proxy: { "^/(api/|s/|reminder.ics)": { target: "http://127.0.0.1:8788", ws: true } },
  },
});
