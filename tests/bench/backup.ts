/** `wordhand backup` and `wordhand restore`, on a game and on one with ten times the players. */
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { output, wordhand } from "../support/command.ts";
import { OPERATOR_TOKEN } from "./rig/cast.ts";
import { withPeakHeap } from "./rig/heap.ts";
import { withRig } from "./rig/start.ts";
import { TODAY } from "./traffic.ts";

const SHARDS = 8;
const PLAYERS = { few: 10_000, many: 100_000 };
/** Time may grow as the players do, and a fifth more. Memory is allowed for garbage. */
const MOST_GROWTH = { time: 12, memory: 2 };
/** What Cloudflare allows one call. */
const MOST_HEAP_MB = 128;

/** The system's own record of a peak would not do, since a child inherits its parent's. */
const SAY_PEAK = `data:text/javascript,
  let peak = 0;
  const look = () => (peak = Math.max(peak, process.memoryUsage.rss()));
  setInterval(look, 20).unref();
  process.on("exit", () => console.log(look()));`;

async function timed(rig, name, file) {
  const [node, ...main] = wordhand();
  const command = [node, "--import", SAY_PEAK, ...main, name, rig.game.origin, file];
  return withPeakHeap(rig, async () => {
    const start = performance.now();
    const printed = await output(command, { env: { WORDHAND_OPERATOR_TOKEN: OPERATOR_TOKEN } });
    const bytes = Number(printed.trim().split("\n").at(-1));
    return { seconds: (performance.now() - start) / 1000, commandMb: bytes / 1e6 };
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
  return { backup, restore };
}

export async function benchBackup() {
  const folder = mkdtempSync(join(tmpdir(), "wordhand-bench-"));
  // As on Cloudflare, garbage is collected to stay within the limit, and passing it ends the run.
  process.env.MINIFLARE_WORKERD_V8_FLAGS = `--max-semi-space-size=2 --max-old-space-size=${MOST_HEAP_MB}`;
  try {
    const few = await move(PLAYERS.few, join(folder, "few"));
    const many = await move(PLAYERS.many, join(folder, "many"));
    const [small, large] = [PLAYERS.few, PLAYERS.many].map(
      (n) => `${n.toLocaleString("en")} players`,
    );
    const growth = (name, unit, of, atMost) => [
      { name: `${name}: ${small}`, value: of(few), unit },
      { name: `  ${large}`, value: of(many), unit },
      { name: "  growth", value: of(many) / of(few), unit: "×", atMost },
    ];
    const { time, memory } = MOST_GROWTH;
    return ["backup", "restore"].flatMap((step) => [
      ...growth(`A ${step}'s time`, "s", (run) => run[step].seconds, time),
      ...growth("Its command's memory", "MB", (run) => run[step].commandMb, memory),
      ...growth("Its Worker's heap", "MB", (run) => run[step].heapMb, memory),
    ]);
  } finally {
    delete process.env.MINIFLARE_WORKERD_V8_FLAGS;
    rmSync(folder, { recursive: true, force: true });
  }
}
