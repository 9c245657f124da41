import { LISTS, VERSIONS } from "@wordhand/dictionary";
import { packedList } from "@wordhand/dictionary/bundled";
import type { Plugin } from "vite";
import { listPath } from "../src/shared/words/lists.ts";

const FILES = new Map(
  VERSIONS.flatMap((version) =>
    LISTS.map((list) => [listPath(version, list), packedList(version, list)]),
  ),
);

/** Serves each packed word list as a file. */
export function dictionaries(): Plugin {
  return {
    name: "dictionaries",
    generateBundle() {
      for (const [path, source] of FILES) {
        this.emitFile({ type: "asset", fileName: path.slice(1), source });
      }
    },
    configureServer(server) {
      for (const [path, source] of FILES) {
        server.middlewares.use(path, (_, response) => response.end(source));
      }
    },
  };
}
