import { readShape } from "@wordhand/engine/files";
import { weekParams } from "../boards/schema.ts";
import { inviteParams } from "../friends/schema.ts";
import { createRoutes, json, problems, readBody, withBody } from "../http/routes.ts";
import { SIGNED_IN } from "../players/session.ts";
import { foundLeague, joinLeague, newInvite, previewInvite } from "./joining.ts";
import { amend, listLeagues, removeMember } from "./members.ts";
import {
  changeSchema,
  foundingSchema,
  leagueInviteSchema,
  leagueParams,
  leagueSchema,
  leaguesSchema,
  memberParams,
  tableSchema,
} from "./schema.ts";
import { tableOf } from "./table.ts";

const LEAGUE = json("The mini-league", leagueSchema);

export const leagueRoutes = createRoutes();

leagueRoutes.openapi(
  {
    method: "get",
    path: "/leagues",
    summary: "The caller's mini-leagues",
    security: SIGNED_IN,
    responses: { 200: json("In the order joined", leaguesSchema), ...problems(401, 503) },
  },
  async (c) => c.json(await listLeagues(c), 200),
);

leagueRoutes.openapi(
  withBody(leagueRoutes, foundingSchema, {
    method: "post",
    path: "/leagues" as const,
    summary: "Create a mini-league",
    security: SIGNED_IN,
    responses: { 201: LEAGUE, ...problems(400, 401, 409, 503) },
  }),
  async (c) => c.json(await foundLeague(c, readShape(foundingSchema, await readBody(c))), 201),
);

leagueRoutes.openapi(
  withBody(leagueRoutes, changeSchema, {
    method: "patch",
    path: "/leagues/{league}" as const,
    summary: "As its owner, rename a mini-league or choose its scoring from next week",
    security: SIGNED_IN,
    request: { params: leagueParams },
    responses: { 200: LEAGUE, ...problems(400, 401, 403, 404, 503) },
  }),
  async (c) => {
    const change = readShape(changeSchema, await readBody(c));
    return c.json(await amend(c, c.req.valid("param").league, change), 200);
  },
);

leagueRoutes.openapi(
  {
    method: "post",
    path: "/leagues/{league}/invite",
    summary: "As its owner, replace a mini-league's invite link",
    security: SIGNED_IN,
    request: { params: leagueParams },
    responses: { 200: LEAGUE, ...problems(401, 403, 404, 503) },
  },
  async (c) => {
    const { league } = c.req.valid("param");
    return c.json(await amend(c, league, { invite: newInvite(league) }), 200);
  },
);

leagueRoutes.openapi(
  {
    method: "delete",
    path: "/leagues/{league}/members/{player}",
    summary: "Leave a mini-league or, as its owner, remove a member",
    security: SIGNED_IN,
    request: { params: memberParams },
    responses: { 204: { description: "They are not a member" }, ...problems(401, 403, 404, 503) },
  },
  async (c) => {
    const { league, player } = c.req.valid("param");
    await removeMember(c, league, player);
    return c.body(null, 204);
  },
);

leagueRoutes.openapi(
  {
    method: "get",
    path: "/leagues/{league}/weeks/{week}",
    summary: "A week's table in one of the caller's mini-leagues",
    security: SIGNED_IN,
    request: { params: leagueParams.extend(weekParams.shape) },
    responses: { 200: json("The table", tableSchema), ...problems(400, 401, 404, 503) },
  },
  async (c) => {
    const { league, week } = c.req.valid("param");
    return c.json(await tableOf(c, league, week), 200);
  },
);

leagueRoutes.openapi(
  {
    method: "get",
    path: "/league-invites/{invite}",
    summary: "The mini-league that an invite leads to",
    security: [...SIGNED_IN, {}],
    request: { params: inviteParams },
    responses: { 200: json("The league", leagueInviteSchema), ...problems(404, 503) },
  },
  async (c) => c.json(await previewInvite(c, c.req.valid("param").invite), 200),
);

leagueRoutes.openapi(
  {
    method: "post",
    path: "/league-invites/{invite}",
    summary: "Join a mini-league",
    security: SIGNED_IN,
    request: { params: inviteParams },
    responses: { 200: LEAGUE, ...problems(401, 404, 409, 503) },
  },
  async (c) => c.json(await joinLeague(c, c.req.valid("param").invite), 200),
);
