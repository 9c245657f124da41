#!/usr/bin/env node
/** The installed `wordhand` command. All of it but `serve` runs on Node 20 as it is. */
import { fileURLToPath } from "node:url";
import envPaths from "env-paths";
import { endWithNpm, handOver } from "./launch/lifetime.mjs";
import { modernNode } from "./launch/node.mjs";
import { say } from "./launch/programs.mjs";
import { codeOf } from "./terminal/failure.ts";

const args = process.argv.slice(2);

function nodeToServeWith(): string {
  const { cache } = envPaths("wordhand", { suffix: "" });
  try {
    const node = modernNode(cache);
    if (node) return node;
  } catch (error) {
    say(`wordhand: Cannot write to ${cache} (${codeOf(error)}).`);
  }
  say("wordhand: serve needs a newer Node, and none could be installed. Install Node 24 or later.");
  process.exit(1);
}

const serving = args[0] === "serve" && args.length === 1;
const byNpm = /^['"]?wordhand['"]?( serve)?$/.test(process.env.npm_lifecycle_script ?? "");
if (serving && byNpm) endWithNpm();

const node = serving ? nodeToServeWith() : process.execPath;
if (node === process.execPath) {
  // As `--no-warnings` does: Node 22 calls its SQLite experimental.
  process.removeAllListeners("warning");
  await import("./main.ts");
} else {
  say(`Node ${process.versions.node} is too old for the server, so it runs on ${node}.`);
  handOver([node, "--no-warnings", fileURLToPath(new URL("main.js", import.meta.url)), ...args]);
}
