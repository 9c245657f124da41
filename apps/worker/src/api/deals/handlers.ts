import { addDays, type Day, dayAt } from "@wordhand/engine";
import type { GameId } from "@wordhand/engine/games";
import type { GameDay } from "../../rpc/shapes/days.ts";
import { listing } from "../../rpc/shards.ts";
import type { Archive } from "../contract/daily.ts";
import type { Handlers, RouteContext } from "../http/routes.ts";
import { callerToken, withToken } from "../http/session.ts";
import {
  describeDeal,
  describeTodaysDeals,
  findDeal,
  findTargets,
  publishedTargets,
  requireDeal,
} from "./find.ts";

function daysOf(month: string): Day[] {
  const days = Array.from({ length: 31 }, (_, index) => addDays(`${month}-01`, index));
  return days.filter((day) => day.startsWith(month));
}

async function archiveOf(c: RouteContext, game: GameId, month: string): Promise<Archive> {
  const { launchDay } = await listing(c.env);
  const days = daysOf(month).filter((day) => day >= launchDay);
  const [deals, bests] = await Promise.all([
    Promise.all(days.map((day) => findDeal(c.env, { game, day }))),
    withToken(c, callerToken(c), (shard, token) => shard.monthBests(token, game, month)),
  ]);
  async function describe({ day }: GameDay): Promise<Archive["days"][number]> {
    const best = bests?.find((one) => one.day === day);
    if (!best) return { day, score: null, ranked: false };
    return { ...best, targets: await publishedTargets(c.env, { game, day }) };
  }
  const dealt = deals.filter((daily) => daily !== null);
  return { launchDay, days: await Promise.all(dealt.map(describe)) };
}

export const dealHandlers = {
  "GET /daily": async (c) => ({ deals: await describeTodaysDeals(c.env) }),
  "GET /daily/{game}": (c, { params }) =>
    describeDeal(c.env, { game: params.game, day: dayAt(Date.now()) }),
  "GET /daily/{game}/{day}": (c, { params }) => describeDeal(c.env, params),
  "GET /daily/{game}/{day}/targets": async (c, { params }) =>
    findTargets(c.env, await requireDeal(c.env, params)),
  "GET /archive/{game}/{month}": (c, { params }) => archiveOf(c, params.game, params.month),
} satisfies Partial<Handlers>;
