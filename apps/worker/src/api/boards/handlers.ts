/** Every board's routes. Each names its scope, and `read.ts` does the rest. */

import { RATED_GAME } from "@wordhand/engine";
import { weekOf } from "@wordhand/engine/leagues";
import { listing } from "../../rpc/shards.ts";
import type { Handlers } from "../http/routes.ts";
import { dayAmongGroups } from "./among-groups.ts";
import { gameOnBoard, ownListing, privateListing, publicListing, shownBoard } from "./read.ts";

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
