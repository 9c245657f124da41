/** Gets from Node 20 to a Node that Miniflare, wrangler and vitest accept. */
import { spawnSync } from "node:child_process";
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { attempt, installOnce, npmInstall, onPath, say, WINDOWS } from "./programs.mjs";

/**
 * @param {string} version Such as `v22.19.0`.
 * @returns {boolean}
 */
function isNewEnough(version) {
  const [major = 0, minor = 0] = version.slice(1).split(".").map(Number);
  return major > 23 || (major === 22 && minor >= 19);
}

/**
 * @param {string} path
 * @returns {boolean}
 */
function isUsable(path) {
  return isNewEnough(spawnSync(path, ["--version"], { encoding: "utf8" }).stdout ?? "");
}

/**
 * @param {string} folder
 * @returns {string | undefined}
 */
function nodeIn(folder) {
  return [join(folder, "bin"), folder, join(folder, "node_modules", "node", "bin")]
    .map((place) => join(place, WINDOWS ? "node.exe" : "node"))
    .find((path) => existsSync(path) && isUsable(path));
}

/**
 * @param {string} into
 * @returns {boolean}
 */
function download(into) {
  if (onPath("micromamba").length > 0) {
    say("Installing it from conda-forge");
    const create = ["micromamba", "create", "-y", "-p", into, "--override-channels"];
    if (attempt([...create, "-c", "conda-forge", "nodejs=24"], { quiet: true })) return true;
    rmSync(into, { recursive: true, force: true });
  }
  say("Installing it from npm's `node` package (a third party's build)");
  return npmInstall("node@24", into) && nodeIn(into) !== undefined;
}

/**
 * This Node if it is new enough, else one from the PATH, else a copy of Node 24 kept in `store`.
 * @param {string} store
 * @returns {string | undefined} Its path, if one could be had.
 */
export function modernNode(store) {
  if (isNewEnough(process.version)) return process.execPath;
  const found = onPath("node").find(isUsable);
  if (found) return found;
  const folder = join(store, "node-24");
  installOnce(folder, (into) => {
    say(
      `Wordhand's server needs Node 22 (from 22.19) or 24 and up, and this is ${process.versions.node}.`,
    );
    say(`It will keep its own copy of Node 24 in ${folder}, and leave yours as it is.`);
    return download(into);
  });
  return nodeIn(folder);
}
