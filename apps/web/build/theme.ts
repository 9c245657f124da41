import type { Plugin } from "vite";

/** Reads what `shared/ui/theme.tsx` has stored. Storage may be blocked, or hold anything. */
const APPLY_THEME = `try {
  document.documentElement.dataset.theme = JSON.parse(localStorage["wordhand.1.theme"]);
} catch {}`;

/**
 * Applies a chosen theme before a page is first drawn, which is long before the app can. The script
 * is a file because the security policy allows none in the page.
 */
export function earlyTheme(): Plugin {
  let fileName = "";
  return {
    name: "early-theme",
    apply: "build",
    generateBundle() {
      const file = this.emitFile({ type: "asset", name: "theme.js", source: APPLY_THEME });
      fileName = this.getFileName(file);
    },
    transformIndexHtml: () => [
      { tag: "script", attrs: { src: `/${fileName}` }, injectTo: "head-prepend" },
    ],
  };
}
