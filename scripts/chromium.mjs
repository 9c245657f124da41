import { existsSync } from "node:fs";
import { onPath, say } from "../apps/cli/src/launch/programs.mjs";
import { run } from "./toolchain.mjs";

/** Chromium without its windows and toolbars, which runs the tests in two thirds of the time. */
const SHELL = "chromium-headless-shell";
const NAMES = [SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** @returns {string | undefined} */
function installed() {
  return process.env.CHROME_PATH || NAMES.flatMap(onPath)[0];
}

/** Sets `CHROME_PATH`, or has Playwright fetch its own browser. Browser tests are never skipped. */
export function useChromium() {
  if (!installed() && process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
    say(`Installing Debian's ${SHELL}`);
    run(["apt-get", "update"], { quiet: true });
    const install = ["apt-get", "install", "-y", "--no-install-recommends"];
    run(["env", "DEBIAN_FRONTEND=noninteractive", ...install, SHELL], { quiet: true });
  }
  const path = installed();
  if (path) process.env.CHROME_PATH = path;
  else run(["pnpm", "--dir", "tests", "exec", "playwright", "install", "chromium"]);
}
