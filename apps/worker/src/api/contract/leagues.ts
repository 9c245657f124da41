import { daySchema } from "@wordhand/engine/files";
import { z } from "zod";
import { playerSchema } from "../../rpc/shapes/players.ts";
import { crownsSchema } from "./groups.ts";
import { nameSchema } from "./players.ts";
import { inviteParams, json, type RouteTable, weekParams } from "./route.ts";

const leagueParams = z.object({ league: z.string() });
const memberParams = leagueParams.extend({ player: z.string() });

const scoringSchema = z
  .object({
    attempt: z.enum(["best", "first"]).describe("Which of a day's attempts counts"),
    days: z.literal([5, 7]).describe("How many of a week's best days count"),
  })
  .meta({ id: "Scoring" });

const foundingSchema = nameSchema.extend({ scoring: scoringSchema.optional() });
const changeSchema = foundingSchema.partial();

const leagueSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    owner: z.string().describe("A player's id"),
    members: z.int(),
    inviteUrl: z.url(),
    firstWeek: daySchema,
    scoring: scoringSchema.describe("This week's"),
    nextScoring: scoringSchema.describe("From next week"),
  })
  .meta({ id: "MiniLeague" });

const leaguesSchema = z.object({ leagues: z.array(leagueSchema) });

const leagueInviteSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    owner: playerSchema,
    members: z.int(),
    scoring: scoringSchema,
    joined: z.boolean().describe("Whether the caller is a member"),
    removed: z.boolean().describe("Whether the owner has removed the caller, who cannot join"),
  })
  .meta({ id: "LeagueInvite" });

const cellSchema = z.object({
  score: z.int(),
  attempts: z.int(),
  counted: z.boolean().describe("False for a day outside the best five"),
  crown: z.literal(true).optional(),
});

const tableSchema = z
  .object({
    league: leagueSchema,
    week: daySchema.describe("Its Monday"),
    scoring: scoringSchema.describe("That week's"),
    final: z.boolean(),
    rows: z.array(
      z.object({
        rank: z.int(),
        player: playerSchema,
        you: z.boolean().describe("Whether it is the caller, or a guest since merged into them"),
        days: z.array(cellSchema.nullable()).describe("Monday to Sunday"),
        total: z.int(),
        wins: z.int().describe("Weeks won, up to now"),
      }),
    ),
    winners: z.array(playerSchema).describe("Once the week is final"),
    crowns: crownsSchema,
    weeksMet: z.int().describe("How many weeks have met their goal, up to this one"),
    removed: z.array(playerSchema).describe("For the owner: those who are kept out"),
  })
  .meta({ id: "LeagueTable" });

export type MiniLeague = z.infer<typeof leagueSchema>;
export type Leagues = z.infer<typeof leaguesSchema>;
export type LeagueChange = z.infer<typeof changeSchema>;
export type LeagueInvite = z.infer<typeof leagueInviteSchema>;
export type LeagueTable = z.infer<typeof tableSchema>;

const LEAGUE = json("The mini-league", leagueSchema);

export const leagueRoutes = {
  "GET /leagues": {
    id: "listLeagues",
    summary: "The caller's mini-leagues",
    caller: "player",
    answers: { 200: json("In the order joined", leaguesSchema) },
  },
  "POST /leagues": {
    id: "createLeague",
    heavy: true,
    summary: "Create a mini-league",
    caller: "player",
    body: foundingSchema.extend({
      requestId: z
        .guid("must be a UUID")
        .optional()
        .describe("With the same UUID, a repeated request gives the same league"),
    }),
    answers: { 201: LEAGUE },
    refusals: [409],
  },
  "PATCH /leagues/{league}": {
    id: "changeLeague",
    heavy: true,
    summary: "As its owner, rename a mini-league or choose its scoring from next week",
    caller: "player",
    params: leagueParams,
    body: changeSchema,
    answers: { 200: LEAGUE },
    refusals: [403, 404],
  },
  "POST /leagues/{league}/invite": {
    id: "renewLeagueInvite",
    summary: "As its owner, replace a mini-league's invite link",
    caller: "player",
    params: leagueParams,
    answers: { 200: LEAGUE },
    refusals: [403, 404],
  },
  "DELETE /leagues/{league}/members/{player}": {
    id: "removeLeagueMember",
    summary: "Leave a mini-league or, as its owner, remove a member, who then stays out",
    caller: "player",
    params: memberParams,
    answers: { 204: { description: "They are not a member" } },
    refusals: [403, 404],
  },
  "DELETE /leagues/{league}/removed/{player}": {
    id: "letBackIntoLeague",
    summary: "As its owner, let a removed player use a mini-league's invite again",
    caller: "player",
    params: memberParams,
    answers: { 204: { description: "They may join" } },
    refusals: [403, 404],
  },
  "GET /leagues/{league}/weeks/{week}": {
    id: "getLeagueTable",
    heavy: true,
    summary: "A week's table in one of the caller's mini-leagues",
    caller: "player",
    params: leagueParams.extend(weekParams.shape),
    answers: { 200: json("The table", tableSchema) },
    refusals: [400, 404],
  },
  "GET /league-invites/{invite}": {
    id: "previewLeagueInvite",
    summary: "The mini-league that an invite leads to",
    caller: "optional",
    params: inviteParams,
    answers: { 200: json("The league", leagueInviteSchema) },
    refusals: [404],
  },
  "POST /league-invites/{invite}": {
    id: "joinLeague",
    summary: "Join a mini-league",
    caller: "player",
    params: inviteParams,
    answers: { 200: LEAGUE },
    refusals: [403, 404, 409],
  },
} satisfies RouteTable;
