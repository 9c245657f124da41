import { addDays, type Day } from "@wordhand/engine";
import type { GameId } from "@wordhand/engine/games";
import { findDeal } from "../deals/find.ts";
import type { RouteContext } from "../http/routes.ts";
import { callerToken, withToken } from "../players/session.ts";
import { listing } from "../shards/locate.ts";
import type { Archive } from "./schema.ts";

function daysOf(month: string): Day[] {
  const days = Array.from({ length: 31 }, (_, index) => addDays(`${month}-01`, index));
  return days.filter((day) => day.startsWith(month));
}

export async function archiveOf(c: RouteContext, game: GameId, month: string): Promise<Archive> {
  const { launchDay } = await listing(c.env);
  const days = daysOf(month).filter((day) => day >= launchDay);
  const [deals, bests] = await Promise.all([
    Promise.all(days.map((day) => findDeal(c.env, { game, day }))),
    withToken(c, callerToken(c), (shard, token) => shard.monthBests(token, game, month)),
  ]);
  return {
    launchDay,
    days: deals
      .filter((daily) => daily !== null)
      .map(({ day }) => bests?.find((b) => b.day === day) ?? { day, score: null, ranked: false }),
  };
}
