import { GAME_IDS } from "@wordhand/engine/games";
import type { Plugin, Rollup } from "vite";

/** A chunk's file, and those of all that it needs to run. */
function filesOf(bundle: Rollup.OutputBundle, name: string): string[] {
  const chunk = bundle[name];
  if (chunk?.type !== "chunk") return [];
  const styles = chunk.viteMetadata?.importedCss ?? [];
  return [name, ...styles, ...chunk.imports.flatMap((other) => filesOf(bundle, other))];
}

function tagFor(file: string): string {
  return file.endsWith(".css")
    ? `<link rel="preload" as="style" crossorigin href="/${file}">`
    : `<link rel="modulepreload" crossorigin href="/${file}">`;
}

/**
 * Gives each game's address a page of its own, which fetches that game's table alongside
 * the app rather than after it. `index.html` does the same for the home page.
 */
export function gamePages(): Plugin {
  return {
    name: "game-pages",
    enforce: "post",
    generateBundle(_, bundle) {
      const index = bundle["index.html"];
      if (index?.type !== "asset") throw new Error("The build has no index.html");
      const html = String(index.source);
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      const filesFor = (module: string): string[] => {
        const holds = (id: string): boolean => id.endsWith(`/src/${module}`);
        const chunk = chunks.find(({ moduleIds }) => moduleIds.some(holds));
        if (!chunk) throw new Error(`No chunk holds ${module}`);
        return [...new Set(filesOf(bundle, chunk.fileName))];
      };
      const app = filesFor("main.tsx");

      const pageFor = (module: string): string => {
        const tags = filesFor(module)
          .filter((file) => !app.includes(file))
          .map(tagFor);
        return html.replace("</head>", `${tags.join("\n")}\n</head>`);
      };

      for (const game of GAME_IDS) {
        const source = pageFor(`play/games/${game}/table.tsx`);
        this.emitFile({ type: "asset", fileName: `play/${game}.html`, source });
      }
      index.source = pageFor("site/home/home-page.tsx");
      // The service worker keeps this copy, since `/` itself is drawn afresh each day.
      this.emitFile({ type: "asset", fileName: "offline.html", source: index.source });
    },
  };
}
