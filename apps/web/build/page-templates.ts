import { readFileSync } from "node:fs";
import { GAME_IDS } from "@wordhand/engine/games";
import type { Plugin } from "vite";
import { standalone } from "./standalone.ts";

const ID = "virtual:page-templates";

const STYLES = /<link rel="(?:stylesheet|preload" as="style)" crossorigin href="([^"]+)">/g;
const THEME = /<script src="([^"]+)"><\/script>/;
const DEAL_PRELOAD = /<link rel="preload" as="fetch"[^>]+>/;

function built(path: string): string {
  return readFileSync(new URL(`../dist${path}`, import.meta.url), "utf8");
}

/** A built page's head, with all that would hold up its first paint taken out, to be inlined. */
function templateOf(page: string, early: string): { head: string; css: string; script: string } {
  const head = /<head>(.*)<\/head>/s.exec(built(page))?.[1] ?? "";
  const theme = THEME.exec(head)?.[1];
  const sheets = [...head.matchAll(STYLES)].map(([, path = ""]) => built(path));
  if (!theme || sheets.length === 0)
    throw new Error(`${page} lacks its theme script or its styles`);
  return {
    // A later screen's stylesheet is added to the page by the app, so its preload stays.
    head: head
      .replace(THEME, "")
      .replace(DEAL_PRELOAD, "")
      .replace(/<link rel="stylesheet"[^>]+>/g, ""),
    css: sheets.join(""),
    script: `${built(theme)}{${early}}`,
  };
}

/** Gives the code that draws pages in the Worker the heads of the client's pages, once they are built. */
export function pageTemplates(): Plugin {
  return {
    name: "page-templates",
    resolveId: (id) => (id === ID ? ID : undefined),
    async load(id) {
      if (id !== ID) return undefined;
      const early = (await standalone("early")).replace(/export\s*{};?/, "");
      const templates = Object.fromEntries([
        ["home", templateOf("/index.html", early)],
        ...GAME_IDS.map((game) => [game, templateOf(`/play/${game}.html`, early)]),
      ]);
      return `export const TEMPLATES = ${JSON.stringify(templates)};`;
    },
  };
}
