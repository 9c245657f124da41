/** Where things are once the package is installed. Its modules all sit at the top of `dist`. */
import { fileURLToPath } from "node:url";
import envPaths from "env-paths";
import type * as checkout from "./checkout.ts";

export const FOLDERS: typeof checkout.FOLDERS = {
  worker: fileURLToPath(new URL("worker", import.meta.url)),
  client: fileURLToPath(new URL("client", import.meta.url)),
  data: envPaths("wordhand", { suffix: "" }).data,
};
