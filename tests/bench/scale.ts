/**
 * One day with a million players, against one with a tenth as many on the same shards. In both, one
 * player in twenty shares the top score.
 */
import assert from "node:assert/strict";
import { withPeakHeap } from "./rig/heap.ts";
import { withRig } from "./rig/start.ts";
import { alternate, attemptMix, request, send, TODAY } from "./traffic.ts";

const SHARDS = 64;
const PLAYERS = { few: 100_000, many: 1_000_000 };
const ROUNDS = { rounds: 21, seconds: 20 };
const ATTEMPTS = 256;
const MOST_GROWTH = 1.5;
/** What Cloudflare allows one call. */
const LIMITS = { cpuMs: 30_000, memoryMb: 128 };

const BOARD = [request("GET", `${TODAY}/leaderboard`)];

function withDay(players, measure) {
  const crowd = Math.ceil(players / SHARDS);
  const waiting = ((ROUNDS.rounds + 1) * ATTEMPTS) / 2 / SHARDS;
  return withRig({ shards: SHARDS, crowd, waiting, inspected: true }, async (rig) => {
    const board = await (await fetch(new URL(`${TODAY}/leaderboard`, rig.game))).json();
    assert.equal(board.players, crowd * SHARDS);
    assert.ok(board.groups[0].players > players / 21, "The top score is shared");
    return measure({ ...rig, players: board.players, attempts: attemptMix(SHARDS) });
  });
}

function growth(name, unit, { first, second, ratio = first / second }, atMost = MOST_GROWTH) {
  return [
    { name: `${name}: 100,000 players`, value: second, unit },
    { name: "  1,000,000 players", value: first, unit },
    { name: "  growth", value: ratio, unit: "×", atMost },
  ];
}

/** `prepare` readies a day, and gives the requests to measure on it. */
async function compare(name, days, prepare) {
  const timers = days.map((day) => async () => 1000 / (await send(day.game, await prepare(day))));
  const time = await alternate(ROUNDS, ...timers);
  const rows = [];
  for (const day of days) {
    const requests = await prepare(day);
    rows.push((await day.metered(() => send(day.game, requests), requests.length)).rowsRead);
  }
  return [
    ...growth(`${name}, time`, "ms", time),
    ...growth(`${name}, read`, "rows", { first: rows[0], second: rows[1] }),
  ];
}

async function staleBoard(day) {
  await day.skip({ ms: 30_000, stopped: true });
  return BOARD;
}

async function attemptsOnWarmBoard(day) {
  await send(day.game, BOARD);
  return day.attempts(ATTEMPTS);
}

async function midnight(day) {
  const run = await withPeakHeap(day, day.midnight);
  assert.ok((await day.command("pool")) >= day.players, "Everyone has been rated");
  return run;
}

async function compareMidnights([many, few]) {
  const [small, large] = [await midnight(few), await midnight(many)];
  const both = (of) => ({ first: of(large), second: of(small) });
  const tenfold = PLAYERS.many / PLAYERS.few;
  return [
    ...growth(
      "Midnight, time",
      "s",
      both((run) => run.ms / 1000),
      tenfold,
    ),
    ...growth(
      "Midnight, read and written",
      "k rows",
      both((run) => (run.rowsRead + run.rowsWritten) / 1000),
      tenfold,
    ),
    { name: "Midnight, slowest call", value: large.slowestCall, unit: "ms", atMost: LIMITS.cpuMs },
    {
      name: "Midnight, heap of all 64 shards",
      value: large.heapMb,
      unit: "MB",
      atMost: LIMITS.memoryMb,
    },
  ];
}

export function benchScale() {
  return withDay(PLAYERS.many, (many) =>
    withDay(PLAYERS.few, async (few) => [
      ...(await compare("An uncached board refresh", [many, few], staleBoard)),
      ...(await compare("An attempt", [many, few], attemptsOnWarmBoard)),
      ...(await compareMidnights([many, few])),
    ]),
  );
}
