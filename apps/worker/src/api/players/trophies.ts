/** The caller's trophies, including those that had to wait for a day's perfect score. */

import { type Day, RATED_GAME } from "@wordhand/engine";
import { type Cabinet, progressTo, TROPHIES, TROPHY_IDS } from "@wordhand/engine/trophies";
import type { Env } from "../../env.ts";
import { orLogged } from "../../platform/log.ts";
import { isoTime } from "../../platform/time.ts";
import type { Trophies } from "../contract/players.ts";
import { findTargets } from "../deals/find.ts";
import type { RouteContext } from "../http/routes.ts";
import { asCaller } from "../http/session.ts";

async function perfectScores(env: Env, days: Day[]): Promise<Record<Day, number>> {
  const scores: Record<Day, number> = {};
  await Promise.all(
    days.map(async (day) => {
      const targets = await orLogged("targets", () => findTargets(env, { game: RATED_GAME, day }));
      if (targets?.perfect) scores[day] = targets.perfect;
    }),
  );
  return scores;
}

function describeCabinet(cabinet: Cabinet): Trophies {
  const trophies = TROPHY_IDS.map((id) => {
    const won = cabinet.won[id];
    const earned = won ? { ...won, at: isoTime(won.at) } : null;
    return { id, progress: progressTo(id, cabinet), goal: TROPHIES[id].goal, earned };
  });
  return { trophies };
}

export async function trophiesOf(c: RouteContext): Promise<Trophies> {
  const cabinet = await asCaller(c, (shard, token) => shard.cabinet(token));
  const days = cabinet.unjudged.map(({ day }) => day);
  const perfect = await perfectScores(c.env, days);
  if (Object.keys(perfect).length === 0) return describeCabinet(cabinet);
  return describeCabinet(await asCaller(c, (shard, token) => shard.cabinet(token, perfect)));
}
