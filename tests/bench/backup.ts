/** `wordhand backup` and `wordhand restore`, on a game and on one with ten times the players. */
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { output, wordhand } from "../support/command.ts";
import { OPERATOR_TOKEN } from "./rig/cast.ts";
import { withPeakHeap } from "./rig/heap.ts";
import { withRig } from "./rig/start.ts";
import { TODAY } from "./traffic.ts";

const SHARDS = 8;
const PLAYERS = { few: 10_000, many: 100_000 };
/** Time may grow as the players do, and a fifth more. */
const MOST_GROWTH = { time: 12, memory: 1.5 };
/** What Cloudflare allows one call. */
const MOST_HEAP_MB = 128;

const SAY_PEAK =
  "data:text/javascript,process.on('exit',()=>console.log(process.resourceUsage().maxRSS))";

async function timed(rig, name, file) {
  const [node, ...main] = wordhand();
  const command = [node, "--import", SAY_PEAK, ...main, name, rig.game.origin, file];
  return withPeakHeap(rig, async () => {
    const start = performance.now();
    const printed = await output(command, { env: { WORDHAND_OPERATOR_TOKEN: OPERATOR_TOKEN } });
    const kibibytes = Number(printed.trim().split("\n").at(-1));
    return { seconds: (performance.now() - start) / 1000, commandMb: (kibibytes * 1024) / 1e6 };
  });
}

async function move(players, file) {
  const game = { shards: SHARDS, crowd: players / SHARDS, waiting: 0, inspected: true };
  const backup = await withRig(game, (rig) => timed(rig, "backup", file));
  const restore = await withRig({ shards: 0, inspected: true }, async (rig) => {
    const run = await timed(rig, "restore", file);
    const board = await (await fetch(new URL(`${TODAY}/leaderboard`, rig.game))).json();
    assert.equal(board.players, players);
    return run;
  });
  return { backup, restore, fileMb: statSync(file).size / 1e6 };
}

export async function benchBackup(players = PLAYERS) {
  const folder = mkdtempSync(join(tmpdir(), "wordhand-bench-"));
  try {
    const few = await move(players.few, join(folder, "few"));
    const many = await move(players.many, join(folder, "many"));
    const [small, large] = [players.few, players.many].map(
      (n) => `${n.toLocaleString("en")} players`,
    );
    const growth = (name, unit, of, atMost) => [
      { name: `${name}: ${small}`, value: of(few), unit },
      { name: `  ${large}`, value: of(many), unit },
      { name: "  growth", value: of(many) / of(few), unit: "×", atMost },
    ];
    const { time, memory } = MOST_GROWTH;
    return [
      ...["backup", "restore"].flatMap((step) => [
        ...growth(`A ${step}'s time`, "s", (run) => run[step].seconds, time),
        ...growth("Its command's memory", "MB", (run) => run[step].commandMb, memory),
        { name: `Its Worker's heap: ${small}`, value: few[step].heapMb, unit: "MB" },
        { name: `  ${large}`, value: many[step].heapMb, unit: "MB", atMost: MOST_HEAP_MB },
      ]),
      { name: `The file of ${large}`, value: many.fileMb, unit: "MB" },
    ];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
