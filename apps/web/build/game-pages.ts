import { CURRENT_VERSION } from "@wordhand/dictionary";
import { GAME_IDS } from "@wordhand/engine/games";
import type { Plugin, Rollup } from "vite";
import { listPath } from "../src/shared/words/lists.ts";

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
 * Asks for the words once the drawn screen has its fonts, so that they follow the code down a slow
 * connection with no gap. A tag in the page would have them share it. A page that carries its deal
 * says which words, and for two days after a new dictionary they are not the newest.
 */
const FETCH_WORDS = `Promise.allSettled(
  [...document.fonts].filter((font) => font.status === "loading").map((font) => font.loaded)
).then(() => document.head.append(Object.assign(document.createElement("link"), {
  rel: "preload", as: "fetch", crossOrigin: "", fetchPriority: "low",
  href: "${listPath(CURRENT_VERSION, "words")}".replace(
    "${CURRENT_VERSION}", /"dictionary":"(.*?)"/.exec(document.head.textContent)?.[1] ?? "$&")
})));`;

/**
 * Gives each game's address a page of its own, which fetches that game's table and deal alongside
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
      const words = this.emitFile({ type: "asset", name: "words.js", source: FETCH_WORDS });

      const pageFor = (module: string, game: string): string => {
        const chunk = Object.values(bundle).find(
          (file) =>
            file.type === "chunk" && file.moduleIds.some((id) => id.endsWith(`/src/${module}`)),
        );
        if (!chunk) throw new Error(`No chunk holds ${module}`);
        const files = [...new Set(filesOf(bundle, chunk.fileName))];
        const tags = [
          `<link rel="preload" as="fetch" crossorigin href="/api/v1/daily/${game}">`,
          ...files.filter((file) => !html.includes(file)).map(tagFor),
          `<script async src="/${this.getFileName(words)}"></script>`,
        ];
        return html.replace("</head>", `${tags.join("\n")}\n</head>`);
      };

      for (const game of GAME_IDS) {
        const source = pageFor(`play/games/${game}/table.tsx`, game);
        this.emitFile({ type: "asset", fileName: `play/${game}.html`, source });
      }
      index.source = pageFor("site/home/home-page.tsx", GAME_IDS[0]);
      // The service worker keeps this copy, since `/` itself is drawn afresh each day.
      this.emitFile({ type: "asset", fileName: "offline.html", source: index.source });
    },
  };
}
