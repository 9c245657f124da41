/** Where things are in a checkout. `#layout` is this, except in the package. */
import { fileURLToPath } from "node:url";

const fromRoot = (path: string): string =>
  fileURLToPath(new URL(`../../../../${path}`, import.meta.url));

export const FOLDERS = {
  worker: fromRoot("apps/worker/dist"),
  client: fromRoot("apps/web/dist"),
  data: fromRoot(".data"),
};
