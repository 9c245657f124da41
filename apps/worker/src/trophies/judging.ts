import { type Day, type Position, RATED_GAME } from "@wordhand/engine";
import {
  type Cabinet,
  type Measures,
  measureAgainstPerfect,
  measureGame,
  progressTo,
  TROPHIES,
  TROPHY_IDS,
} from "@wordhand/engine/trophies";
import type { Env } from "../env.ts";
import type { RouteContext } from "../http/routes.ts";
import { orLogged } from "../platform/log.ts";
import { isoTime } from "../platform/time.ts";
import { asCaller } from "../players/session.ts";
import { findTargets, publishedTargets } from "../targets/find.ts";
import type { Trophies } from "./schema.ts";

/** An attempt waits for no solver: without a perfect score, `trophiesOf` measures it later. */
export async function measure(env: Env, day: Day, game: Position): Promise<Measures> {
  const perfect = (await publishedTargets(env, { game: RATED_GAME, day }))?.perfect;
  return { ...measureGame(game), ...(perfect && measureAgainstPerfect(game.score, perfect)) };
}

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

function shown(cabinet: Cabinet): Trophies {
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
  if (Object.keys(perfect).length === 0) return shown(cabinet);
  return shown(await asCaller(c, (shard, token) => shard.judgeLate(token, perfect)));
}
