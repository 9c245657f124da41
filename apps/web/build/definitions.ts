import { cpSync, createReadStream } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { DEFINITIONS_FOLDER } from "@wordhand/dictionary/definitions";
import type { Plugin } from "vite";

const FIRST_FILE = import.meta.resolve(`@wordhand/dictionary/dist/${DEFINITIONS_FOLDER}/0.json`);
const BUILT = dirname(fileURLToPath(FIRST_FILE));

/** Serves the definitions. They are copied, since Vite would list and compress each emitted file. */
export function definitions(): Plugin {
  return {
    name: "definitions",
    writeBundle({ dir = "" }) {
      cpSync(BUILT, join(dir, DEFINITIONS_FOLDER), { recursive: true });
    },
    configureServer(server) {
      server.middlewares.use(`/${DEFINITIONS_FOLDER}`, ({ url = "" }, response, next) => {
        if (!/^\/\d+\.json$/.test(url)) return next();
        createReadStream(join(BUILT, url)).on("error", next).pipe(response);
      });
    },
  };
}
