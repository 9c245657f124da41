import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { usageError } from "../failure.ts";

export interface Settings {
  host: string;
  /** 0 takes any free port. */
  port: number;
  /** The folder for Durable Objects and KV. */
  data: string;
}

const CHECKOUT_DATA = fileURLToPath(new URL("../../../../.data", import.meta.url));

export function readSettings(env: NodeJS.ProcessEnv): Settings {
  const port = env.PORT?.trim() || "8787";
  if (!/^\d+$/.test(port) || Number(port) > 65_535) {
    throw usageError(`PORT must be a number from 0 to 65535, not "${port}".`);
  }
  return {
    host: env.HOST?.trim() || "127.0.0.1",
    port: Number(port),
    data: resolve(env.WORDHAND_DATA || CHECKOUT_DATA),
  };
}
