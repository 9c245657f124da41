/** Builds the part of the client that draws a first screen on the server. */
import solid from "@solidjs/vite-plugin";
import { defineConfig, type Plugin } from "vite";
import { gameIcons } from "./build/game-icons.ts";

/** Of the screens that load later, only the tables are ever drawn. The rest would be most of the bytes. */
const tablesOnly: Plugin = {
  name: "tables-only",
  enforce: "pre",
  resolveDynamicImport: (path) => (path.endsWith("/table.tsx") ? undefined : "\0undrawn"),
  load: (id) => (id === "\0undrawn" ? "export default () => {};" : undefined),
};

export default defineConfig({
  plugins: [tablesOnly, gameIcons(), solid({ ssr: true })],
  publicDir: false,
  ssr: { target: "webworker", noExternal: true, resolve: { conditions: ["workerd", "worker"] } },
  build: {
    ssr: "src/site/first-response/draw.tsx",
    outDir: "dist-worker",
    rolldownOptions: { output: { codeSplitting: false } },
  },
});
