/** The operator's overview: daily players, and what is wrong with each job, in sentences. */

import { addDays, type Day, dayAt, isClosed, startOf } from "@wordhand/engine";
import { byGame, GAMES } from "@wordhand/engine/games";
import type { Env } from "../../env.ts";
import { ifQuick, orLogged } from "../../platform/log.ts";
import { MINUTE_MS } from "../../platform/time.ts";
import { callBoard, callLadder, callOffice } from "../../rpc/call.ts";
import type { GameDay, MergedBoard } from "../../rpc/shapes/days.ts";
import { callShard, freshListing, type Shard } from "../../rpc/shards.ts";
import type { Overview } from "../contract/operator.ts";
import { gameDays } from "../cron/upkeep.ts";
import { findDeal } from "../deals/find.ts";

const DAYS_BACK = Array.from({ length: 14 }, (_, days) => -days);

/** Under the client's own patience, and over a board's with a slow shard. */
const PATIENCE_MS = 4000;
/** Two runs missed. */
const CRON_LATE_MINUTES = 25;
const MIDNIGHT_LATE_MS = 30 * MINUTE_MS;

const CLOCK_CURE = "The clock was fast or is slow. Put it right, and the next run mends the rest.";
/** Cloudflare stops an object's writes at 10 GB. */
const LARGE_SHARD_GB = 7;

interface Finding {
  healthy: boolean;
  detail: string;
}

/** `board` is `null` for a day that was never dealt, and `undefined` if it did not answer. */
type BoardReading = GameDay & { board?: MergedBoard | null };

/** An answer, or `undefined`: the overview matters most when something is down. */
export function ask<T>(work: Promise<T>): Promise<T | undefined> {
  return ifQuick("overview", PATIENCE_MS, work);
}

function finding(faults: (string | false)[], otherwise: string): Finding {
  const detail = faults.filter(Boolean).join(" ");
  return { healthy: !detail, detail: detail || otherwise };
}

function titleOf({ game, day }: GameDay): string {
  return `${GAMES[game].title} for ${day}`;
}

async function checkCron(env: Env): Promise<Finding> {
  const run = await callOffice(env, (office) => office.lastUpkeep());
  if (!run) return { healthy: false, detail: "It has never run." };
  const minutes = Math.floor((Date.now() - run.at) / MINUTE_MS);
  if (minutes < -1) return { healthy: false, detail: `It last ran in the future. ${CLOCK_CURE}` };
  const failures = run.failures > 0 ? `, and ${run.failures} of its jobs failed` : "";
  return {
    healthy: minutes < CRON_LATE_MINUTES && run.failures === 0,
    detail: `It last ran ${minutes} min ago${failures}.`,
  };
}

async function checkDeals(env: Env): Promise<Finding> {
  const faults = gameDays([0, 1]).map((on) =>
    callBoard(env, on, async (board) => {
      if (!(await board.dealt())) return `${titleOf(on)} is not dealt.`;
      return !(await board.targets()).solved && `${titleOf(on)} has no targets yet.`;
    }),
  );
  return finding(await Promise.all(faults), "Today and tomorrow are dealt and solved.");
}

function checkBoards(readings: BoardReading[]): Finding {
  const faults = readings.map(({ board, ...on }) =>
    board === undefined
      ? `${titleOf(on)} did not answer.`
      : board?.final === false && isClosed(on.day, Date.now()) && `${titleOf(on)} is not final.`,
  );
  return finding(faults, "Every closed day's board is final.");
}

async function checkMidnight(env: Env, launchDay: Day): Promise<Finding> {
  const next = (await callLadder(env, (ladder) => ladder.nextMidnight())) ?? addDays(launchDay, 1);
  if (next > addDays(dayAt(Date.now()), 2)) {
    return { healthy: false, detail: `Divisions are set up to ${next}. ${CLOCK_CURE}` };
  }
  const state = next > dayAt(Date.now()) ? "will be set at midnight UTC" : "are not set yet";
  return {
    healthy: Date.now() < startOf(next) + MIDNIGHT_LATE_MS,
    detail: `Divisions for ${next} ${state}.`,
  };
}

async function shardFaults(env: Env, shard: Shard): Promise<(string | false)[]> {
  const name = `Shard ${shard.number}`;
  const failing = await ask(callShard(env, shard, (stub) => stub.failingJobs()));
  if (failing === undefined) return [`${name} did not answer.`];
  const bytes = await ask(callShard(env, shard, (stub) => stub.tryWriting()));
  const gigabytes = (bytes ?? 0) / 1e9;
  return [
    bytes === undefined && `${name} cannot store anything. Check that the disk is not full.`,
    gigabytes > LARGE_SHARD_GB &&
      `${name} holds ${gigabytes.toFixed(1)} GB, and Cloudflare allows 10.`,
    failing > 0 && `${name} is retrying ${failing} of its account changes.`,
  ];
}

async function checkShards(env: Env, shards: Shard[]): Promise<Finding> {
  const faults = await Promise.all(shards.map((shard) => shardFaults(env, shard)));
  return finding(faults.flat(), `${shards.length} of ${shards.length} answered.`);
}

async function read(env: Env, on: GameDay): Promise<BoardReading> {
  const board = findDeal(env, on).then(
    async (daily) => daily && (await callBoard(env, on, (object) => object.board(on))).board,
  );
  return { ...on, board: await ask(board) };
}

/** A day with a board that did not answer is left out, since a zero would mislead. */
function dailyPlayers(readings: BoardReading[]): Overview["days"] {
  return [...new Set(readings.map(({ day }) => day))].flatMap((day) => {
    const ofDay = readings.filter((reading) => reading.day === day);
    if (ofDay.some(({ board }) => board === undefined)) return [];
    const players = byGame((game) => ofDay.find((on) => on.game === game)?.board?.players ?? 0);
    return { day, players };
  });
}

async function job(name: string, check: Promise<Finding>): Promise<Overview["jobs"][0]> {
  const found = await orLogged("overview", () => check);
  return { name, ...(found ?? { healthy: false, detail: "It did not answer." }) };
}

/** What a self-hosted server says of its backups and its proxy. Cloudflare has neither. */
async function serverJobs({ SERVER_JOBS }: Env): Promise<Overview["jobs"]> {
  const answer = SERVER_JOBS?.fetch("http://server").then((jobs) => jobs.json<Overview["jobs"]>());
  return (answer && (await ask(answer))) ?? [];
}

export async function overview(env: Env): Promise<Overview> {
  const { launchDay, shards } = await freshListing(env);
  const days = gameDays(DAYS_BACK).filter(({ day }) => day >= launchDay);
  const readings = Promise.all(days.map((on) => read(env, on)));
  const jobs = await Promise.all([
    job("Schedule", checkCron(env)),
    job("Deals and targets", checkDeals(env)),
    job("Closing boards", readings.then(checkBoards)),
    job("Midnight", checkMidnight(env, launchDay)),
    job("Shards", checkShards(env, shards)),
  ]);
  return { days: dailyPlayers(await readings), jobs: [...jobs, ...(await serverJobs(env))] };
}
