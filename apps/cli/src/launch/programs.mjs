/**
 * This folder is plain JavaScript with no dependencies, because the npm scripts run it on Node 20
 * before anything is installed.
 */
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";

export const WINDOWS = process.platform === "win32";

/**
 * Progress goes to stderr, so that stdout is the command's own.
 * @param {string} message
 */
export function say(message) {
  process.stderr.write(`${message}\n`);
}

/**
 * Runs a program, and says whether it worked. A quiet one's output is shown only if it fails.
 * @param {string[]} command
 * @param {{ quiet?: boolean, cwd?: string }} [options]
 * @returns {boolean}
 */
export function attempt([program = "", ...args], { quiet = false, cwd } = {}) {
  // Windows starts `npm.cmd` and its like only through a shell.
  const words = WINDOWS ? args.map((arg) => `"${arg}"`) : args;
  const stdio = quiet ? "pipe" : "inherit";
  const result = spawnSync(program, words, { cwd, shell: WINDOWS, stdio, encoding: "utf8" });
  if (quiet && result.status !== 0) say(result.error?.message ?? result.stdout + result.stderr);
  return result.status === 0;
}

/**
 * @param {string} program
 * @returns {string[]} Every program of that name on the PATH, in order.
 */
export function onPath(program) {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .filter(Boolean)
    .map((folder) => join(folder, WINDOWS ? `${program}.exe` : program))
    .filter((path) => existsSync(path));
}

/**
 * Makes a folder and its parents. Node's own `recursive` option loops for ever under `/proc`.
 * @param {string} folder
 * @param {number} [mode]
 */
export function makeFolder(folder, mode) {
  if (existsSync(folder)) return;
  if (dirname(folder) !== folder) makeFolder(dirname(folder));
  try {
    mkdirSync(folder, { mode });
  } catch (error) {
    if (!existsSync(folder)) throw error;
  }
}

/**
 * Fills a folder once, and says whether it is there. The work is done beside it and then renamed,
 * so an install that is interrupted, or that races another, never leaves half a folder.
 * @param {string} folder
 * @param {(into: string) => boolean} install
 * @returns {boolean}
 */
export function installOnce(folder, install) {
  if (existsSync(folder)) return true;
  makeFolder(dirname(folder));
  const scratch = mkdtempSync(`${folder}-partial-`);
  const into = join(scratch, "install");
  try {
    if (install(into) && !existsSync(folder)) renameSync(into, folder);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  return existsSync(folder);
}

/**
 * @param {string} spec
 * @param {string} folder
 * @returns {boolean}
 */
export function npmInstall(spec, folder) {
  // The npm that started this process hands down its own flags, such as `--global`.
  const flags = ["--no-save", "--no-audit", "--no-global", "--no-dry-run", "--include=optional"];
  return attempt(["npm", "install", "--prefix", folder, ...flags, spec], { quiet: true });
}
