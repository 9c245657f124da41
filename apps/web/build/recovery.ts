import { readFile } from "node:fs/promises";
import { minify, type Plugin, transformWithOxc } from "vite";

const SOURCE = new URL("../src/standalone/recover.ts", import.meta.url);

/** Has every page load `/recover.js`. It skips the bundler, which would tie it to the app's chunks. */
export function recovery(): Plugin {
  return {
    name: "recovery",
    apply: "build",
    transformIndexHtml: () => [
      {
        tag: "script",
        attrs: { type: "module", async: true, src: "/recover.js" },
        injectTo: "head",
      },
    ],
    async generateBundle() {
      const script = await transformWithOxc(await readFile(SOURCE, "utf8"), "recover.ts");
      const { code } = await minify("recover.js", script.code, { module: true });
      this.emitFile({ type: "asset", fileName: "recover.js", source: code });
    },
  };
}
