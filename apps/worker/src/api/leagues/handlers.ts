import { privateBoard, privateGame } from "../boards/private.ts";
import type { Handlers } from "../http/routes.ts";
import { foundLeague, joinLeague, newInvite, previewInvite } from "./joining.ts";
import { amend, listLeagues, removeMember } from "./members.ts";
import { leagueGroup, tableOf } from "./table.ts";

export const leagueHandlers = {
  "GET /leagues": listLeagues,
  "POST /leagues": (c, { body }) => foundLeague(c, body),
  "PATCH /leagues/{league}": (c, { params, body }) => amend(c, params.league, body),
  "POST /leagues/{league}/invite": (c, { params: { league } }) =>
    amend(c, league, { invite: newInvite(league) }),
  "DELETE /leagues/{league}/members/{player}": (c, { params }) =>
    removeMember(c, params.league, params.player),
  "GET /leagues/{league}/weeks/{week}": (c, { params }) => tableOf(c, params.league, params.week),
  "GET /league-invites/{invite}": (c, { params }) => previewInvite(c, params.invite),
  "POST /league-invites/{invite}": (c, { params }) => joinLeague(c, params.invite),
  "GET /daily/{game}/{day}/leagues/{league}": async (c, { params: { league, ...on } }) =>
    privateBoard(c.env, on, await leagueGroup(c, league, on.day)),
  "GET /daily/{game}/{day}/leagues/{league}/{player}": async (
    c,
    { params: { league, ...entry } },
  ) => privateGame(c.env, entry, await leagueGroup(c, league, entry.day)),
} satisfies Partial<Handlers>;
