import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import subsetFont from "subset-font";
import type { Plugin } from "vite";

const FOLDER = fileURLToPath(new URL("../node_modules/.cache/fonts", import.meta.url));
const FACES = [
  ["fraunces", 700],
  ["inter", 400],
  ["inter", 600],
];
const ASCII = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index));
/** As in `src/shared/styles/fonts.css`. */
const PLAIN = `${ASCII.join("")}\u00a0·×–—‘’“”•…‹›−`;
const OPTIONS = { targetFormat: "woff2", keepFeatures: ["kern", "tnum"] } as const;

/** Cuts each font down to the game's own characters, which leaves two fifths of its bytes. */
export function plainFonts(): Plugin {
  return {
    name: "plain-fonts",
    config: () => ({ resolve: { alias: { "plain-fonts": FOLDER } } }),
    async buildStart() {
      mkdirSync(FOLDER, { recursive: true });
      for (const [family, weight] of FACES) {
        const path = `@fontsource/${family}/files/${family}-latin-${weight}-normal.woff2`;
        const whole = readFileSync(new URL(import.meta.resolve(path)));
        const plain = await subsetFont(whole, PLAIN, OPTIONS);
        writeFileSync(`${FOLDER}/${family}-${weight}.woff2`, plain);
      }
    },
  };
}
