/** Gets from Node 20 and npm to the pinned pnpm and a Node that the tools accept. No dependencies. */
import { existsSync, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { modernNode } from "../apps/cli/src/launch/node.mjs";
import { attempt, installOnce, npmInstall, say } from "../apps/cli/src/launch/programs.mjs";

export const ROOT = dirname(dirname(fileURLToPath(import.meta.url)));
const STORE = join(ROOT, ".toolchain");

/** Switches off everything in the tools that calls home. */
const QUIET = {
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
  TURBO_TELEMETRY_DISABLED: "1",
  WRANGLER_HIDE_BANNER: "true",
  WRANGLER_NO_SKILLS_UPDATE_PROMPTS: "true",
  WRANGLER_SEND_ERROR_REPORTS: "false",
  WRANGLER_SEND_METRICS: "false",
};

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  say(message);
  process.exit(1);
}

/**
 * Runs a step from the repository's root, and ends this process if it fails.
 * @param {string[]} command
 * @param {{ quiet?: boolean }} [options]
 */
export function run(command, options) {
  if (!attempt(command, { cwd: ROOT, ...options })) fail(`Failed: ${command.join(" ")}`);
}

/** @param {string} folder */
function putOnPath(folder) {
  process.env.PATH = folder + delimiter + process.env.PATH;
}

function usePnpm() {
  const { packageManager } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  const folder = join(STORE, packageManager.replace("@", "-"));
  const installed = installOnce(folder, (into) => {
    say(`Installing ${packageManager} into .toolchain`);
    return npmInstall(packageManager, into);
  });
  if (!installed) fail(`Could not install ${packageManager}.`);
  putOnPath(join(folder, "node_modules", ".bin"));
}

/**
 * Installs whatever is missing, and sets this process's environment for the tools.
 * @returns {string} The Node to run the project's own TypeScript with.
 */
export function prepare() {
  Object.assign(process.env, QUIET);
  usePnpm();
  const node = modernNode(STORE) ?? fail("Could not install Node 24. Please install it yourself.");
  if (node !== process.execPath) putOnPath(dirname(node));
  if (!existsSync(join(ROOT, "node_modules"))) say("Installing dependencies");
  run(["pnpm", "install", "--frozen-lockfile", "--config.confirm-modules-purge=false"], {
    quiet: true,
  });
  putOnPath(join(ROOT, "node_modules", ".bin"));
  return node;
}
