/** Gets from Node 20 and npm to the pinned pnpm and a Node that the tools accept. No dependencies. */
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = dirname(dirname(fileURLToPath(import.meta.url)));
const WINDOWS = process.platform === "win32";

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
 * Progress goes to stderr, so that stdout is the command's own.
 * @param {string} message
 */
export function say(message) {
  process.stderr.write(`${message}\n`);
}

/**
 * Runs a step from the repository's root, and says whether it worked. A quiet step's output is
 * shown only if it fails.
 * @param {string[]} command
 * @param {{ quiet?: boolean }} [options]
 * @returns {boolean}
 */
export function attempt([program = "", ...args], { quiet = false } = {}) {
  // Windows starts `npm.cmd` and its like only through a shell.
  const words = WINDOWS ? args.map((arg) => `"${arg}"`) : args;
  const stdio = quiet ? "pipe" : "inherit";
  const result = spawnSync(program, words, { cwd: ROOT, shell: WINDOWS, stdio, encoding: "utf8" });
  if (quiet && result.status !== 0) say(result.error?.message ?? result.stdout + result.stderr);
  return result.status === 0;
}

/**
 * @param {string[]} command
 * @param {{ quiet?: boolean }} [options]
 */
export function run(command, options) {
  if (attempt(command, options)) return;
  say(`Failed: ${command.join(" ")}`);
  process.exit(1);
}

/**
 * @param {string} program
 * @returns {string | undefined}
 */
export function findOnPath(program) {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, WINDOWS ? `${program}.exe` : program))
    .find((path) => existsSync(path));
}

/** @param {string} folder */
function putOnPath(folder) {
  process.env.PATH = folder + delimiter + process.env.PATH;
}

/**
 * Fills a folder under `.toolchain` once. One that an interrupted run left half full is redone.
 * @param {string} name
 * @param {(folder: string) => void} install
 * @returns {string}
 */
function installOnce(name, install) {
  const folder = join(ROOT, ".toolchain", name);
  const done = join(folder, ".installed");
  if (!existsSync(done)) {
    rmSync(folder, { recursive: true, force: true });
    install(folder);
    writeFileSync(done, "");
  }
  return folder;
}

/**
 * @param {string} spec
 * @param {string} folder
 */
function npmInstall(spec, folder) {
  run(["npm", "install", "--prefix", folder, "--no-save", "--no-audit", spec], { quiet: true });
}

function usePnpm() {
  const { packageManager } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  const folder = installOnce(packageManager.replace("@", "-"), (into) => {
    say(`Installing ${packageManager} into .toolchain`);
    npmInstall(packageManager, into);
  });
  putOnPath(join(folder, "node_modules", ".bin"));
}

/** @returns {string} The path of a Node that wrangler, miniflare and vitest accept: 22.19 or later. */
function useNode() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major > 23 || (major === 22 && minor >= 19)) return process.execPath;

  const folder = installOnce("node-24", (into) => {
    say(`The tools need a newer Node than ${process.versions.node}.`);
    if (findOnPath("micromamba")) {
      say("Installing Node 24 from conda-forge into .toolchain");
      const create = ["micromamba", "create", "-y", "-p", into, "--override-channels"];
      if (attempt([...create, "-c", "conda-forge", "nodejs=24"], { quiet: true })) return;
    }
    say("Installing Node 24 from npm's `node` package (a third party's build) into .toolchain");
    npmInstall("node@24", into);
  });
  const name = WINDOWS ? "node.exe" : "node";
  const places = [join(folder, "bin"), folder, join(folder, "node_modules", "node", "bin")];
  const bin = places.find((place) => existsSync(join(place, name))) ?? folder;
  putOnPath(bin);
  return join(bin, name);
}

/**
 * Installs whatever is missing, and sets this process's environment for the tools.
 * @returns {string} The Node to run the project's own TypeScript with.
 */
export function prepare() {
  Object.assign(process.env, QUIET);
  usePnpm();
  const node = useNode();
  if (!existsSync(join(ROOT, "node_modules"))) say("Installing dependencies");
  run(["pnpm", "install", "--frozen-lockfile", "--config.confirm-modules-purge=false"], {
    quiet: true,
  });
  putOnPath(join(ROOT, "node_modules", ".bin"));
  return node;
}
