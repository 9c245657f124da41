import { byGame } from "@wordhand/engine/games";
import type { Env } from "../../env.ts";
import { orLogged } from "../../platform/log.ts";
import { callBoard } from "../../rpc/call.ts";
import type { GameDay } from "../../rpc/shapes/days.ts";
import { freshListing } from "../../rpc/shards.ts";
import type { Overview } from "../contract/operator.ts";
import { gameDays } from "../cron/upkeep.ts";
import { findDeal } from "../deals/find.ts";
import type { BoardReading } from "./checks.ts";
import * as checks from "./checks.ts";

const DAYS_BACK = Array.from({ length: 14 }, (_, days) => -days);

async function read(env: Env, on: GameDay): Promise<BoardReading> {
  const board = findDeal(env, on).then(
    async (daily) => daily && (await callBoard(env, on, (object) => object.board(on))).board,
  );
  return { ...on, board: await checks.ask(board) };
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

async function job(name: string, check: Promise<checks.Finding>): Promise<Overview["jobs"][0]> {
  const found = await orLogged("overview", () => check);
  return { name, ...(found ?? { healthy: false, detail: "It did not answer." }) };
}

/** What a self-hosted server says of its backups and its proxy. Cloudflare has neither. */
async function serverJobs({ SERVER_JOBS }: Env): Promise<Overview["jobs"]> {
  const answer = SERVER_JOBS?.fetch("http://server").then((jobs) => jobs.json<Overview["jobs"]>());
  return (answer && (await checks.ask(answer))) ?? [];
}

export async function overview(env: Env): Promise<Overview> {
  const { launchDay, shards } = await freshListing(env);
  const days = gameDays(DAYS_BACK).filter(({ day }) => day >= launchDay);
  const readings = Promise.all(days.map((on) => read(env, on)));
  const jobs = await Promise.all([
    job("Schedule", checks.checkCron(env)),
    job("Deals and targets", checks.checkDeals(env)),
    job("Closing boards", readings.then(checks.checkBoards)),
    job("Midnight", checks.checkMidnight(env, launchDay)),
    job("Shards", checks.checkShards(env, shards)),
  ]);
  return { days: dailyPlayers(await readings), jobs: [...jobs, ...(await serverJobs(env))] };
}
