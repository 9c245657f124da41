import { fileURLToPath } from "node:url";
import { build, type Plugin, type Rolldown } from "vite";

/** A script from `src/standalone`. It is built alone, or it would be tied to the app's chunks. */
async function standalone(name: string, format: "iife" | "es"): Promise<string> {
  const input = fileURLToPath(new URL(`../src/standalone/${name}.ts`, import.meta.url));
  const { output } = (await build({
    configFile: false,
    logLevel: "warn",
    build: {
      write: false,
      rolldownOptions: { input, preserveEntrySignatures: "strict", output: { format } },
    },
  })) as Rolldown.RolldownOutput;
  return output[0].code;
}

/** Has every page run `early.ts` before it is painted, and load `/recover.js`. */
export function standaloneScripts(): Plugin {
  let early = "";
  return {
    name: "standalone-scripts",
    apply: "build",
    async generateBundle() {
      // A module, since the app imports its `recover`.
      const recovery = await standalone("recover", "es");
      this.emitFile({ type: "asset", fileName: "recover.js", source: recovery });
      const source = await standalone("early", "iife");
      early = this.getFileName(this.emitFile({ type: "asset", name: "early.js", source }));
    },
    transformIndexHtml: () => [
      { tag: "script", attrs: { id: "early", src: `/${early}` }, injectTo: "head" },
      {
        tag: "script",
        attrs: { type: "module", async: true, src: "/recover.js" },
        injectTo: "head",
      },
    ],
  };
}
