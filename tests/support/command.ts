import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

const MAIN = fileURLToPath(new URL("../../apps/cli/src/main.ts", import.meta.url));

/** Starts `wordhand serve`. `url` is undefined if it ended without serving. */
export async function serve(settings) {
  const env = { ...process.env, PORT: "0", ...settings };
  const child = spawn(process.execPath, ["--no-warnings", MAIN, "serve"], { env });
  let errors = "";
  child.stderr.on("data", (text) => {
    errors += text;
  });
  const ended = once(child, "close").then(([status]) => ({ status, errors }));
  const printed = await Promise.race([once(child.stdout, "data"), ended]);
  const stop = () => child.kill("SIGTERM") && ended;
  return { url: /http\S+/.exec(printed[0] ?? "")?.[0], ended, stop };
}
