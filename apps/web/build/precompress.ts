import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import type { Plugin } from "vite";

const TEXT = /\.(css|html|js|svg|txt|webmanifest)$/;

/**
 * Puts `.br` and `.gz` copies beside each text file, for `wordhand serve` to send. Cloudflare
 * compresses for itself, so `public/.assetsignore` keeps them out of a deploy.
 */
export function precompress(): Plugin {
  return {
    name: "precompress",
    apply: "build",
    closeBundle: {
      // The service worker is built in this same hook.
      order: "post",
      sequential: true,
      async handler(error) {
        if (error) return;
        const { root, build } = this.environment.config;
        const folder = join(root, build.outDir);
        const names = (await readdir(folder, { recursive: true })).filter((name) =>
          TEXT.test(name),
        );
        await Promise.all(names.map((name) => compress(join(folder, name))));
      },
    },
  };
}

async function compress(file: string): Promise<void> {
  const bytes = await readFile(file);
  await writeFile(`${file}.br`, await promisify(brotliCompress)(bytes));
  await writeFile(`${file}.gz`, await promisify(gzip)(bytes, { level: 9 }));
}
