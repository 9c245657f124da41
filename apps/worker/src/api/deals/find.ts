/** Finding a day's deal and targets at the nearest place that has them, and describing the deal. */

import { addDays, dayAt, dayNumber, writtenDay } from "@wordhand/engine";
import { GAME_IDS, GAMES, RULES } from "@wordhand/engine/games";
import type { Env } from "../../env.ts";
import { orLogged } from "../../platform/log.ts";
import { Memory } from "../../platform/memory.ts";
import { MINUTE_MS } from "../../platform/time.ts";
import { callBoard } from "../../rpc/call.ts";
import { dealKey, readCachedJson, targetsKey } from "../../rpc/kv.ts";
import { type Daily, type GameDay, gameDayName, type Targets } from "../../rpc/shapes/days.ts";
import { listing, listingIfQuick } from "../../rpc/shards.ts";
import type { DescribedDeal } from "../contract/daily.ts";
import { Problem } from "../http/problem.ts";

const deals = new Memory<Daily>(512);
const knownTargets = new Memory<Targets>(64);
const described = new Memory<DescribedDeal>(64);

/** How long to go on saying that a day is unsolved before looking again. */
const UNSOLVED_MS = 1000;
const DESCRIBED_MS = { whole: 5 * MINUTE_MS, partial: 5000 };

async function fromObject(env: Env, on: GameDay, isToday: boolean): Promise<Daily | null> {
  // Asked for today too: the directory's first call is what sets the launch day.
  const { launchDay } = await listing(env);
  if (isToday) return callBoard(env, on, (board) => board.deal(on));
  return on.day < launchDay ? null : callBoard(env, on, (board) => board.dealt());
}

/** A day's deal from memory, else KV, else the day's object; `null` if it has none to show. */
export async function findDeal(env: Env, on: GameDay): Promise<Daily | null> {
  const today = dayAt(Date.now());
  // KV holds deals days ahead, and would cache a miss: refuse before reading it.
  if (on.day > today) return null;
  const game = await listingIfQuick(env);
  if (!game) {
    // KV's keys cannot be known, but a day that can still be ranked has its object.
    const isOpen = on.day >= addDays(today, -1);
    const dealt = isOpen && (await callBoard(env, on, (board) => board.dealt()));
    return dealt || fromObject(env, on, on.day === today);
  }
  const key = dealKey(game, on);
  const known = deals.get(env, key);
  if (known) return known;
  const daily =
    (await orLogged("deal-read", () => readCachedJson<Daily>(env, key))) ??
    (await fromObject(env, on, on.day === today));
  return daily && deals.set(env, key, daily);
}

export async function requireDeal(env: Env, on: GameDay): Promise<Daily> {
  const daily = await findDeal(env, on);
  if (daily) return daily;
  const today = dayAt(Date.now());
  const detail =
    on.day < today
      ? `There was no ${RULES[on.game].title} on ${writtenDay(on.day)}.`
      : `There is no deal for ${on.day}. Today is ${today}.`;
  throw new Problem("not-found", detail);
}

/** A day's targets if memory or KV has them, which wakes no object. */
export async function publishedTargets(env: Env, on: GameDay): Promise<Targets | undefined> {
  const game = await listingIfQuick(env);
  const remembered = knownTargets.get(env, gameDayName(on));
  if (remembered || !game) return remembered;
  const key = targetsKey(game, on);
  const stored = await orLogged("targets-read", () => readCachedJson<Targets>(env, key));
  return stored ? knownTargets.set(env, gameDayName(on), stored) : undefined;
}

/** A day's targets from memory, else KV, else its object. The day must be known to have a deal. */
export async function findTargets(env: Env, on: GameDay): Promise<Targets> {
  const published = await publishedTargets(env, on);
  if (published) return published;
  const { targets, solved } = await callBoard(env, on, (board) => board.targets());
  const until = solved ? Infinity : Date.now() + UNSOLVED_MS;
  return knownTargets.set(env, gameDayName(on), targets, until);
}

/** A day's number, unless the directory is slow or down: play can do without it. */
export async function numberOf(env: Env, { day }: GameDay): Promise<number | undefined> {
  const known = await listingIfQuick(env);
  return known && day >= known.launchDay ? dayNumber(day, known.launchDay) : undefined;
}

async function solvedTargets(env: Env, on: GameDay): Promise<Targets | undefined> {
  if (!GAMES[on.game].hasGold) return { perfect: null, everyday: null };
  const found = await publishedTargets(env, on);
  return found?.everyday && found.perfect ? found : undefined;
}

/** A deal with what is said beside its cards, none of which is stored with it. */
export async function describeDeal(env: Env, on: GameDay): Promise<DescribedDeal> {
  // The deal comes first, since finding it is how an isolate hears of a restore.
  const daily = await requireDeal(env, on);
  const known = described.get(env, gameDayName(on));
  if (known) return known;
  const [number, targets] = await Promise.all([numberOf(env, on), solvedTargets(env, on)]);
  const until = Date.now() + DESCRIBED_MS[number && targets ? "whole" : "partial"];
  return described.set(env, gameDayName(on), { ...daily, number, targets }, until);
}

export function describeTodaysDeals(env: Env): Promise<DescribedDeal[]> {
  const day = dayAt(Date.now());
  return Promise.all(GAME_IDS.map((game) => describeDeal(env, { game, day })));
}
