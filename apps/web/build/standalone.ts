import { readFile } from "node:fs/promises";
import { minify, type Plugin, transformWithOxc } from "vite";

/** A script from `src/standalone`. It skips the bundler, which would tie it to the app's chunks. */
export async function standalone(name: string): Promise<string> {
  const source = await readFile(new URL(`../src/standalone/${name}.ts`, import.meta.url), "utf8");
  const script = await transformWithOxc(source, `${name}.ts`);
  return (await minify(`${name}.js`, script.code, { module: true })).code;
}

/** Has every page load `/recover.js`. */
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
      this.emitFile({ type: "asset", fileName: "recover.js", source: await standalone("recover") });
    },
  };
}
