/** What is said about a deal beside its cards. None of it is stored with the deal. */

import { dayAt, dayNumber } from "@wordhand/engine";
import { GAME_IDS, GAMES } from "@wordhand/engine/games";
import type { Env } from "../../env.ts";
import { Memory } from "../../platform/memory.ts";
import { MINUTE_MS } from "../../platform/time.ts";
import { type GameDay, gameDayName, type Targets } from "../../rpc/shapes/days.ts";
import { listingIfQuick } from "../../rpc/shards.ts";
import type { DescribedDeal } from "../contract/daily.ts";
import { publishedTargets, requireDeal } from "./find.ts";

const KEPT_MS = { whole: 5 * MINUTE_MS, partial: 5000 };

const described = new Memory<DescribedDeal>(64);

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

export async function describeDeal(env: Env, on: GameDay): Promise<DescribedDeal> {
  // The deal comes first, since finding it is how an isolate hears of a restore.
  const daily = await requireDeal(env, on);
  const known = described.get(env, gameDayName(on));
  if (known) return known;
  const [number, targets] = await Promise.all([numberOf(env, on), solvedTargets(env, on)]);
  const until = Date.now() + KEPT_MS[number && targets ? "whole" : "partial"];
  return described.set(env, gameDayName(on), { ...daily, number, targets }, until);
}

export function describeTodaysDeals(env: Env): Promise<DescribedDeal[]> {
  const day = dayAt(Date.now());
  return Promise.all(GAME_IDS.map((game) => describeDeal(env, { game, day })));
}
