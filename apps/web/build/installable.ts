import { CURRENT_VERSION } from "@wordhand/dictionary";
import type { Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const FELT = "#0e322e";

/** The manifest, and the service worker with the list of files that it keeps. */
export function installable(): Plugin[] {
  return VitePWA({
    // `src/shared/ui/updates.ts` registers the worker, and decides when a new one may take over.
    injectRegister: false,
    strategies: "injectManifest",
    srcDir: "src/standalone",
    filename: "sw.ts",
    manifest: {
      id: "/",
      name: "Wordhand",
      short_name: "Wordhand",
      description: "Daily word-card games",
      lang: "en-GB",
      display: "standalone",
      background_color: FELT,
      theme_color: FELT,
      icons: [
        { src: "/icon-192.png", sizes: "192x192", type: "image/png" },
        { src: "/icon-512.png", sizes: "512x512", type: "image/png", purpose: "any maskable" },
      ],
    },
    injectManifest: {
      rollupFormat: "iife",
      globPatterns: [
        "offline.html",
        "**/*.{js,css,woff2,svg}",
        `dictionary/*/${CURRENT_VERSION}/*`,
      ],
      // These never change, so the copy that the page has just fetched will do.
      dontCacheBustURLsMatching: /^(assets|dictionary)\//,
    },
  });
}
