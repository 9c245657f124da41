/** What the npm scripts call: prepares the toolchain, then does one task. */
import { existsSync, readFileSync, statfsSync } from "node:fs";
import { join } from "node:path";
import { endWithNpm, handOver } from "../apps/cli/src/launch/lifetime.mjs";
import { say } from "../apps/cli/src/launch/programs.mjs";
import { backUpBeforeDeploy } from "./backup.mjs";
import { useChromium, useOtherEngines } from "./browsers.mjs";
import { prepare, ROOT, run } from "./toolchain.mjs";

const SCRATCH_BYTES = 2e9;

const [task = "", ...args] = process.argv.slice(2);

// `prepare` is for npm, as it packs or installs from git. Every `pnpm install` runs it too.
if (task === "prepare" && process.env.npm_config_user_agent?.startsWith("pnpm/")) process.exit();

if (process.env.npm_lifecycle_event === task) endWithNpm();
const node = prepare();

/** @param {string[]} filters */
function build(...filters) {
  run(["turbo", "run", "build", ...filters], { quiet: true });
}

/**
 * Runs one of the project's programs where npm was called.
 * @param {string} program
 * @param {string[]} programArgs
 */
function start(program, programArgs) {
  handOver([node, "--no-warnings", join(ROOT, program), ...programArgs], process.env.INIT_CWD);
}

/** @param {string[]} cliArgs */
function cli(cliArgs) {
  if (cliArgs[0] === "serve") {
    say("Building");
    build();
  } else {
    build("--filter=@wordhand/dictionary");
  }
  start("apps/cli/src/main.ts", cliArgs);
}

/** @param {string} program */
function withBrowser(program) {
  useChromium();
  build();
  start(program, args);
}

/** @param {string[]} wranglerArgs */
function wrangler(wranglerArgs) {
  run(["pnpm", "--dir", "apps/worker", "exec", "wrangler", ...wranglerArgs]);
}

/** The tests' servers sync thousands of small files, which costs a fifth less in memory. */
function keepScratchInMemory() {
  const folder = "/dev/shm";
  if (process.env.TMPDIR || !existsSync(folder)) return;
  // One test installs the package there, and runs it.
  if (/^\S+ \/dev\/shm .*noexec/m.test(readFileSync("/proc/mounts", "utf8"))) return;
  const { bavail, bsize } = statfsSync(folder);
  if (bavail * bsize > SCRATCH_BYTES) process.env.TMPDIR = folder;
}

/** @type {Record<string, () => void>} */
const TASKS = {
  start: () => cli(["serve", ...args]),
  cli: () => cli(args),
  dev: () => handOver([node, "node_modules/turbo/bin/turbo", "run", "dev"], ROOT),
  bench: () => withBrowser("tests/bench/main.ts"),
  pictures: () => withBrowser("tests/pictures.ts"),
  words: () => start("packages/dictionary/src/revise/command.ts", args),
  prepare: () => run(["turbo", "run", "package"], { quiet: true }),
  wrangler: () => wrangler(args),
  deploy() {
    // npm keeps the flag in `npm run deploy --dry-run` for itself, and that must not go live.
    const flags = process.env.npm_config_dry_run === "true" ? ["--dry-run", ...args] : args;
    say("Building");
    build();
    if (!flags.includes("--dry-run")) backUpBeforeDeploy(node);
    wrangler(["deploy", ...flags]);
  },
  engines() {
    useChromium();
    useOtherEngines();
    build();
    run(["pnpm", "--dir", "tests", "exec", "playwright", "test", "--config=engines", ...args]);
  },
  test() {
    useChromium();
    keepScratchInMemory();
    // The packed package is tried on the Node that the user has, not the one the tools were given.
    process.env.USERS_NODE = process.execPath;
    // The tests start Node dozens of times, on TypeScript that it would otherwise strip each time.
    process.env.NODE_COMPILE_CACHE = join(ROOT, "node_modules/.cache/node");
    // Building the Worker is a dry run of its deploy.
    // The suites run side by side, so that one waiting on a server or a timer leaves no core idle.
    const tasks = ["lint", "typecheck", "test", "package"];
    run(["turbo", "run", ...tasks, "--concurrency=2", "--output-logs=new-only"]);
  },
};

TASKS[task]?.();
