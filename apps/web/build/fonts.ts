import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import subsetFont from "subset-font";
import type { Plugin } from "vite";

const FOLDER = fileURLToPath(new URL("../node_modules/.cache/fonts", import.meta.url));
const FACES = [
  { family: "Fraunces", weight: 700 },
  { family: "Inter", weight: 400 },
  { family: "Inter", weight: 600 },
];
const ASCII = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index));
const PLAIN = `${ASCII.join("")}\u00a0·×–—‘’“”•…‹›−`;
const RANGE = "U+20-7E,U+A0,U+B7,U+D7,U+2013-203A,U+2212";
const OPTIONS = { targetFormat: "woff2", keepFeatures: ["kern", "tnum"] } as const;

/** A font cut down to the game's own characters, which leaves two fifths of its bytes. */
async function fontFace({ family, weight }: (typeof FACES)[number]): Promise<string> {
  const name = family.toLowerCase();
  const path = `@fontsource/${name}/files/${name}-latin-${weight}-normal.woff2`;
  const plain = await subsetFont(readFileSync(new URL(import.meta.resolve(path))), PLAIN, OPTIONS);
  const src = `url(data:font/woff2;base64,${plain.toString("base64")})`;
  return `@font-face{font-family:${family};font-weight:${weight};src:${src};unicode-range:${RANGE}}`;
}

/** Writes the stylesheet that `index.html` ends with. It holds its fonts, so a drawn page can too. */
export function plainFonts(): Plugin {
  return {
    name: "plain-fonts",
    async buildStart() {
      mkdirSync(FOLDER, { recursive: true });
      writeFileSync(`${FOLDER}/fonts.css`, (await Promise.all(FACES.map(fontFace))).join(""));
    },
  };
}
