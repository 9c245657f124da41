import { FOLDERS } from "@wordhand/cli/server";
import wrangler from "../../apps/worker/wrangler.json" with { type: "json" };

const { binding, run_worker_first, directory: _, ...assetConfig } = wrangler.assets;

/** Miniflare's `assets` option, which runs Cloudflare's own router and file server. */
export const CLOUDFLARE_ASSETS = {
  binding,
  directory: FOLDERS.client,
  run_worker_first,
  routerConfig: { has_user_worker: true },
  assetConfig,
};
