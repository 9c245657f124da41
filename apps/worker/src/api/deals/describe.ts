/** What is said about a deal beside its cards. None of it is stored with the deal. */

import { lexicon } from "@wordhand/dictionary/bundled";
import { dayNumber } from "@wordhand/engine";
import { GAMES } from "@wordhand/engine/games";
import type { Env } from "../../env.ts";
import { orLogged } from "../../platform/log.ts";
import { Memory } from "../../platform/memory.ts";
import { MINUTE_MS, withTimeout } from "../../platform/time.ts";
import { type Daily, type GameDay, gameDayName, type Targets } from "../../rpc/shapes/days.ts";
import { listing } from "../../rpc/shards.ts";
import type { DescribedDeal } from "../contract/daily.ts";
import { publishedTargets, requireDeal } from "./find.ts";

const PATIENCE_MS = 1000;
const KEPT_MS = { whole: 5 * MINUTE_MS, partial: 5000 };

const described = new Memory<DescribedDeal>(64);

/** A day's number, unless the directory is slow or down: play can do without it. */
export async function numberOf(env: Env, { day }: GameDay): Promise<number | undefined> {
  const known = await orLogged("launch-day", () => withTimeout(PATIENCE_MS, listing(env)));
  return known && day >= known.launchDay ? dayNumber(day, known.launchDay) : undefined;
}

async function solvedTargets(env: Env, on: GameDay): Promise<Targets | undefined> {
  const found = await publishedTargets(env, on);
  return found?.everyday && found.perfect ? found : undefined;
}

function crownWordIn({ game, deal, dictionary }: Daily): string | undefined {
  const [crownList, everyday] = [lexicon(dictionary, "crown"), lexicon(dictionary, "everyday")];
  return GAMES[game].crownWord?.(deal, crownList, everyday);
}

export async function describeDeal(env: Env, on: GameDay): Promise<DescribedDeal> {
  const known = described.get(env, gameDayName(on));
  if (known) return known;
  const daily = await requireDeal(env, on);
  const [number, targets] = await Promise.all([numberOf(env, on), solvedTargets(env, on)]);
  const crownLength = crownWordIn(daily)?.length;
  const until = Date.now() + KEPT_MS[number && targets ? "whole" : "partial"];
  return described.set(env, gameDayName(on), { ...daily, number, targets, crownLength }, until);
}
