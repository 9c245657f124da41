import manifest from "../../../package.json" with { type: "json" };
import { Failure, usageError } from "./terminal/failure.ts";

const HELP = `Usage: wordhand COMMAND

  serve                  Run the whole game.
  verify FILE [--json]   Judge a replay offline (- is stdin). Exits 0 if it is valid, 1 if not.
  solve FILE [--everyday] [--json]
                         Find the perfect game for a replay's deal, or the best in everyday words.
  backup ORIGIN FILE     Copy a running game, such as https://games.example.com, to one file.
  restore ORIGIN FILE    Load that file into a server that has no players.

  --help, --version

backup and restore read the server's token from WORDHAND_OPERATOR_TOKEN.

Settings for serve, from the environment:

  PORT, HOST               8787 and 127.0.0.1. HOST=0.0.0.0 lets in the rest of your network.
  WORDHAND_DATA            The folder for players, scores and deals.
  WORDHAND_BACKUPS         The folder for nightly backups and copies before upgrades.
  WORDHAND_TRUST_PROXY     Your proxy's addresses or ranges, "loopback" or "none". A server on
                           loopback trusts loopback, and any other trusts none.
  WORDHAND_OPERATOR_TOKEN  Opens the operator page to whoever has it.
  WORDHAND_SPELLING        "both" to take American spellings as well as British ones.
  WORDHAND_RATE_LIMITS     "off" for load tests.`;

/** Loaded on demand, so that no command waits for another's libraries. */
const COMMANDS = new Map<string, () => Promise<{ run(args: string[]): Promise<void> }>>([
  ["backup", () => import("./backups/backup.ts")],
  ["restore", () => import("./backups/restore.ts")],
  ["serve", () => import("./serve/command.ts")],
  ["solve", () => import("./replays/solve.ts")],
  ["verify", () => import("./replays/verify.ts")],
]);

async function main([name, ...args]: string[]): Promise<void> {
  if ([name, ...args].some((arg) => arg === "--help" || arg === "-h")) return console.log(HELP);
  if (name === "--version") return console.log(manifest.version);
  const load = COMMANDS.get(name ?? "");
  if (!load) throw usageError(name ? `There is no command "${name}".` : "Name a command.");
  await (await load()).run(args);
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  console.error(`wordhand: ${error.message}`);
  process.exitCode = error.exitCode;
}
