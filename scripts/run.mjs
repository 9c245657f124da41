/** What the npm scripts call: prepares the toolchain, then does one task. */
import { spawn } from "node:child_process";
import { join } from "node:path";
import { useChromium } from "./chromium.mjs";
import { prepare, ROOT, run, say } from "./toolchain.mjs";

const [task = "", ...args] = process.argv.slice(2);
const node = prepare();

/** @param {string[]} filters */
function build(...filters) {
  run(["turbo", "run", "build", ...filters], { quiet: true });
}

/**
 * Runs one of the project's programs where npm was called, with this process's signals and status.
 * @param {string} program
 * @param {string[]} programArgs
 */
function handOver(program, programArgs) {
  const child = spawn(node, ["--no-warnings", join(ROOT, program), ...programArgs], {
    cwd: process.env.INIT_CWD,
    stdio: "inherit",
  });
  process.on("SIGINT", () => child.kill("SIGINT"));
  process.on("SIGTERM", () => child.kill("SIGTERM"));
  child.on("exit", (status) => process.exit(status ?? 1));
}

/** @param {string[]} cliArgs */
function cli(cliArgs) {
  if (cliArgs[0] === "serve") {
    say("Building");
    build();
  } else {
    build("--filter=@wordhand/dictionary");
  }
  handOver("apps/cli/src/main.ts", cliArgs);
}

/** @param {string} program */
function withBrowser(program) {
  useChromium();
  build();
  handOver(program, args);
}

/** @type {Record<string, () => void>} */
const TASKS = {
  start: () => cli(["serve", ...args]),
  cli: () => cli(args),
  dev: () => run(["turbo", "run", "dev"]),
  bench: () => withBrowser("tests/bench/main.ts"),
  pictures: () => withBrowser("tests/pictures.ts"),
  test() {
    useChromium();
    run(["biome", "ci", "--error-on-warnings", "."]);
    run(["tsc", "--project", "scripts"]);
    run(["turbo", "run", "typecheck"]);
    run(["turbo", "run", "test", "--concurrency=1", "--log-order=stream"]);
  },
};

TASKS[task]?.();
