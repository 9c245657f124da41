/** Every board's routes. Most only name their scope, and `read.ts` does the rest. */

import { type GroupScope, RATED_GAME } from "@wordhand/engine";
import { weekOf } from "@wordhand/engine/leagues";
import { ifQuick } from "../../platform/log.ts";
import type { GameDay } from "../../rpc/shapes/days.ts";
import { listing } from "../../rpc/shards.ts";
import type { DayAmongGroups } from "../contract/groups.ts";
import { requireDeal } from "../deals/find.ts";
import { dayOf } from "../groups/day.ts";
import { groupsOn, PATIENCE_MS, readGroup } from "../groups/week.ts";
import type { Handlers, RouteContext } from "../http/routes.ts";
import { callerConnections } from "../http/session.ts";
import { gameOnBoard, ownListing, privateListing, publicListing, shownBoard } from "./read.ts";

async function firstTryPlace(c: RouteContext, on: GameDay): Promise<DayAmongGroups["firstTry"]> {
  const seen = await ifQuick("board-read", PATIENCE_MS, shownBoard(c, on, { kind: "first-tries" }));
  return seen?.place ? { beaten: seen.place.beaten, others: seen.place.players - 1 } : null;
}

/** A day among the caller's groups, with their place on the First try board. */
async function dayAmongGroups(
  c: RouteContext,
  asked: GameDay,
  { among, brief }: { among?: GroupScope; brief?: boolean },
): Promise<DayAmongGroups> {
  const caller = await callerConnections(c);
  const { game, day } = await requireDeal(c.env, asked);
  const on = { game, day };
  const [groups, firstTry] = await Promise.all([
    among
      ? readGroup(c.env, caller, on, among).then((group) => [group])
      : groupsOn(c.env, caller, on, caller.leagues),
    among || brief ? null : firstTryPlace(c, on),
  ]);
  const asking = { day, caller, isBrief: brief === true };
  return { groups: groups.map((group) => dayOf(group, asking)), firstTry };
}

export const boardHandlers = {
  "GET /boards/{game}/{day}": (c, { params, query }) => shownBoard(c, params, query.among),
  "GET /boards/{game}/{day}/{player}": (c, { params, query }) =>
    gameOnBoard(c, params, query.among),

  "GET /daily/{game}/{day}/leaderboard": (c, { params }) =>
    publicListing(c, params, { kind: "leaderboard" }),
  "GET /daily/{game}/{day}/leaderboard/{player}": (c, { params }) =>
    gameOnBoard(c, params, { kind: "leaderboard" }),
  "GET /daily/{game}/{day}/first-tries": (c, { params }) =>
    publicListing(c, params, { kind: "first-tries" }),
  "GET /daily/{game}/{day}/first-tries/{player}": (c, { params }) =>
    gameOnBoard(c, params, { kind: "first-tries" }),
  "GET /daily/{game}/{day}/divisions/{division}": (c, { params: { division, ...on } }) =>
    ownListing(c, on, { kind: "divisions", division }),
  "GET /daily/{game}/{day}/divisions/{division}/{player}": (c, { params: { division, ...on } }) =>
    gameOnBoard(c, on, { kind: "divisions", division }),
  "GET /daily/{game}/{day}/friends": (c, { params }) =>
    privateListing(c, params, { kind: "friends" }),
  "GET /daily/{game}/{day}/friends/{player}": (c, { params }) =>
    gameOnBoard(c, params, { kind: "friends" }),
  "GET /daily/{game}/{day}/leagues/{league}": (c, { params: { league, ...on } }) =>
    privateListing(c, on, { kind: "leagues", league }),
  "GET /daily/{game}/{day}/leagues/{league}/{player}": (c, { params: { league, ...on } }) =>
    gameOnBoard(c, on, { kind: "leagues", league }),
  "GET /daily/{game}/{day}/groups": (c, { params, query }) => dayAmongGroups(c, params, query),
  "GET /weeks/{week}/leaderboard": async (c, { params: { week } }) => ({
    ...(await ownListing(c, { game: RATED_GAME, day: week }, { kind: "week" })),
    ...{ week, firstWeek: weekOf((await listing(c.env)).launchDay) },
  }),
} satisfies Partial<Handlers>;
