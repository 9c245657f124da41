import { existsSync } from "node:fs";
import { onPath, say } from "../apps/cli/src/launch/programs.mjs";
import { fail, run } from "./toolchain.mjs";

/** Chromium without its windows and toolbars, which runs the tests in two thirds of the time. */
const SHELL = "chromium-headless-shell";
const NAMES = [SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** What the journey in WebKit and Firefox needs: each program, and Debian's package of it. */
const OTHER_ENGINES = {
  "firefox-esr": "firefox-esr",
  WebKitWebDriver: "webkit2gtk-driver",
  "xvfb-run": "xvfb",
  xauth: "xauth",
};

/** @returns {string | undefined} */
function installed() {
  return process.env.CHROME_PATH || NAMES.flatMap(onPath)[0];
}

/**
 * Does nothing unless this is root on Debian.
 * @param {string[]} packages
 * @param {string[]} flags
 */
function installFromDebian(packages, flags = []) {
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version")) return;
  say(`Installing Debian's ${packages.join(", ")}`);
  run(["apt-get", "update"], { quiet: true });
  const install = ["apt-get", "install", "-y", ...flags];
  run(["env", "DEBIAN_FRONTEND=noninteractive", ...install, ...packages], { quiet: true });
}

/** Sets `CHROME_PATH`, or has Playwright fetch its own browser. Browser tests are never skipped. */
export function useChromium() {
  if (!installed()) installFromDebian([SHELL], ["--no-install-recommends"]);
  const path = installed();
  if (path) process.env.CHROME_PATH = path;
  else run(["pnpm", "--dir", "tests", "exec", "playwright", "install", "chromium"]);
}

export function useOtherEngines() {
  const missing = () =>
    Object.entries(OTHER_ENGINES).flatMap(([program, from]) => (onPath(program)[0] ? [] : from));
  // With what they recommend, which has the graphics drivers and session bus that WebKit may use.
  if (missing().length > 0) installFromDebian(missing());
  if (missing().length > 0)
    fail(`This needs Debian's packages: apt-get install ${missing().join(" ")}`);
}
