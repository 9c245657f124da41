import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** The `wordhand` command of a checkout. */
export const wordhand = (root = ROOT) => [
  process.execPath,
  "--no-warnings",
  `${root}/apps/cli/src/main.ts`,
];

/** Starts a program. `ended` waits for all that share its output, so for its children too. */
export function launch([program, ...args], { env, cwd } = {}) {
  const child = spawn(program, args, { env: { ...process.env, ...env }, cwd });
  const heard = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].on("data", (text) => {
      heard[stream] += text;
    });
  }
  return { child, heard, ended: once(child, "close").then(([status]) => ({ status, ...heard })) };
}

/** Runs a program that must succeed, and returns what it printed. */
export async function output(command, options) {
  const { status, stdout, stderr } = await launch(command, options).ended;
  if (status !== 0) throw new Error(`${command.join(" ")} exited ${status}\n${stdout}${stderr}`);
  return stdout;
}

/** Starts `wordhand serve`. `url` is undefined if it ended without serving. */
export async function serve(settings, { command = wordhand(), cwd } = {}) {
  const started = launch([...command, "serve"], { env: { PORT: "0", ...settings }, cwd });
  const ended = started.ended.then(({ status, stderr }) => ({ status, errors: stderr }));
  const printed = await Promise.race([once(started.child.stdout, "data"), ended]);
  const stop = (signal = "SIGTERM") => {
    started.child.kill(signal);
    return ended;
  };
  const log = () => started.heard.stdout + started.heard.stderr;
  return { url: /http\S+/.exec(printed[0] ?? "")?.[0], pid: started.child.pid, ended, stop, log };
}

function living() {
  const columns = ["pid", "ppid", "stat", "comm"].flatMap((name) => ["-o", `${name}=`]);
  return execFileSync("ps", ["-A", ...columns], { encoding: "utf8" })
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/\s+/))
    .filter(([, , state]) => !state.startsWith("Z"))
    .map(([pid, parent, , name]) => ({ pid: Number(pid), parent: Number(parent), name }));
}

/** Every process below one, parents first. */
export function descendants(pid, all = living()) {
  return all
    .filter(({ parent }) => parent === pid)
    .flatMap((child) => [child, ...descendants(child.pid, all)]);
}

export function survivors(processes) {
  return living().filter(({ pid }) => processes.some((one) => one.pid === pid));
}
