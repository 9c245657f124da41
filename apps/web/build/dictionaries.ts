import { BRITISH_VERSIONS, LISTS } from "@wordhand/dictionary";
import { packedList, twinSplices } from "@wordhand/dictionary/bundled";
import type { Plugin } from "vite";
import { listPath, twinPath } from "../src/shared/words/lists.ts";

const FILES = new Map(
  BRITISH_VERSIONS.flatMap((version): [string, string][] => [
    ...LISTS.map((list): [string, string] => [listPath(version, list), packedList(version, list)]),
    [twinPath(version), twinSplices(version)],
  ]).filter(([, text]) => text !== ""),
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
