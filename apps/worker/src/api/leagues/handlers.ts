import type { Handlers } from "../http/routes.ts";
import { foundLeague, joinLeague, newInvite, previewInvite } from "./joining.ts";
import { amend, asMember, listLeagues, removeMember, tableOf } from "./members.ts";

export const leagueHandlers = {
  "GET /leagues": listLeagues,
  "POST /leagues": (c, { body }) => foundLeague(c, body),
  "PATCH /leagues/{league}": (c, { params, body }) => amend(c, params.league, body),
  "POST /leagues/{league}/invite": (c, { params: { league } }) =>
    amend(c, league, { invite: newInvite(league) }),
  "DELETE /leagues/{league}/members/{player}": (c, { params }) =>
    removeMember(c, params.league, params.player),
  "DELETE /leagues/{league}/removed/{player}": (c, { params }) =>
    asMember(c, params.league, (league, caller) => league.letBack(caller, params.player)),
  "GET /leagues/{league}/weeks/{week}": (c, { params }) => tableOf(c, params.league, params.week),
  "GET /league-invites/{invite}": (c, { params }) => previewInvite(c, params.invite),
  "POST /league-invites/{invite}": (c, { params }) => joinLeague(c, params.invite),
} satisfies Partial<Handlers>;
