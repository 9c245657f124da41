import { usageError } from "../failure.ts";
import { startServer } from "./server.ts";
import { readSettings } from "./settings.ts";

export async function run(args: string[]): Promise<void> {
  if (args.length > 0) throw usageError(`serve takes no arguments, but was given "${args[0]}".`);
  const settings = readSettings(process.env);
  // Miniflare stops workerd when this process is interrupted, and every write is already durable.
  const server = await startServer(settings);
  console.log(`Wordhand is at ${server.url}`);
  console.error(`Its data is in ${settings.data}. Press Ctrl+C to stop.`);
}
