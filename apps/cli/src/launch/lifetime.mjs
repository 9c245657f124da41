/**
 * A server is a chain of processes, from npm down to workerd. Whichever one is killed, even by
 * `kill -9`, must leave none below it holding the port or writing to the data folder.
 */
import { spawn, spawnSync } from "node:child_process";
import { constants } from "node:os";
import { WINDOWS } from "./programs.mjs";

const POLL_MS = 100;

/**
 * Has a child end when this process does. A shell waits on a pipe from this process, which the
 * system closes however it dies. On Windows, Node's children already end with it.
 * @param {import("node:child_process").ChildProcess} child
 * @param {"TERM" | "KILL"} signal
 */
export function tether(child, signal) {
  if (WINDOWS || child.pid === undefined) return;
  const script = `read -r _; kill -s ${signal} ${child.pid}`;
  const guard = spawn("/bin/sh", ["-c", script], { stdio: ["pipe", "ignore", "ignore"] });
  guard.unref();
  child.once("exit", () => guard.kill("SIGKILL"));
}

/**
 * Runs a program in this process's place, with its signals and its status.
 * @param {string[]} command
 * @param {string} [cwd]
 */
export function handOver([program = "", ...args], cwd) {
  const child = spawn(program, args, { cwd, stdio: "inherit" });
  tether(child, "TERM");
  process.on("SIGINT", () => child.kill("SIGINT"));
  process.on("SIGTERM", () => child.kill("SIGTERM"));
  child.on("exit", (status, signal) => {
    process.exit(signal ? 128 + constants.signals[signal] : status);
  });
}

/**
 * @param {number} pid
 * @returns {boolean}
 */
export function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return /** @type {NodeJS.ErrnoException} */ (error).code === "EPERM";
  }
}

/** For a process that npm started. npm may put a shell between them, which passes no signal on. */
export function endWithNpm() {
  if (WINDOWS) return;
  const parent = process.ppid;
  const listing = ["-o", "ppid=", "-o", "comm=", "-p", String(parent)];
  const { stdout } = spawnSync("ps", listing, { encoding: "utf8" });
  const npm = Number(/^\s*(\d+) .*sh\s*$/.exec(stdout ?? "")?.[1] ?? parent);
  setInterval(() => {
    if (process.ppid !== parent || !isRunning(npm)) process.exit(1);
  }, POLL_MS).unref();
}
