/** A player's own people: their mini-leagues and friends on one day, and their reactions. */

import { isGroupScope, REACTION_IDS } from "@wordhand/engine";
import { daySchema } from "@wordhand/engine/files";
import { GAME_IDS } from "@wordhand/engine/games";
import { z } from "zod";
import { playerSchema, playingSchema, strangerSchema } from "../../rpc/shapes/players.ts";
import { scopeSchema, wonSchema } from "./boards.ts";
import { dayParams, entryParams, json, type RouteTable } from "./route.ts";

export const reactionSchema = z.enum(REACTION_IDS);

const rowSchema = z.object({
  player: playerSchema,
  you: z.boolean().describe("Whether it is the caller, or a guest since merged into them"),
  rank: z.int().nullable(),
  score: z.int().nullable().describe("By the group's scoring; null if they have none that day"),
  attempts: z.int(),
  crown: z.literal(true).optional().describe("They won that day's crown"),
  won: wonSchema,
  firstTry: z.boolean().describe("Whether `score` was made on their first try"),
  friend: z.boolean().describe("Whether they are the caller's friend"),
  reactions: z
    .array(
      z.object({
        by: z.string().describe("A player's id"),
        name: z.string(),
        reaction: reactionSchema,
      }),
    )
    .describe(
      "From players in this group. In brief: the caller's, and two of each kind to the caller",
    ),
  received: z.partialRecord(reactionSchema, z.int()).describe("How many of each reaction"),
  week: z
    .object({
      rank: z.int(),
      total: z.int(),
      lead: z.int().nullable().describe("Over the best of the others, if there are any"),
    })
    .describe("The week of that day, so far"),
});

export const crownsSchema = z
  .object({
    won: z.int(),
    goal: z.int().describe("Three for each member; 0 if the week closed before there were crowns"),
    met: z.boolean().describe("It stays true, though the members may change"),
  })
  .meta({ id: "Crowns" });

const groupSchema = z
  .object({
    league: z
      .object({ id: z.string(), name: z.string() })
      .nullable()
      .describe("Null for the caller's friends"),
    players: z.int(),
    played: z.int().describe("How many of them played that day"),
    rows: z
      .array(rowSchema)
      .describe("Highest score first, then those who have none. In brief: four, and the caller"),
    crowns: crownsSchema.nullable().describe("A mini-league's week, in the Daily Challenge"),
    lastWinners: z.array(playerSchema).describe("The members who won the week before"),
  })
  .meta({ id: "Group" });

const groupsSchema = z
  .array(groupSchema)
  .describe("The caller's mini-leagues in the order joined, then their friends if they have any");

const homeSchema = z.union([
  playingSchema.extend({
    day: daySchema,
    groups: groupsSchema
      .nullable()
      .describe(
        "The Daily Challenge in brief, in the two newest mini-leagues and among friends; null if out of reach",
      ),
    hasInvite: z.boolean().describe("Whether they have a link that makes friends"),
  }),
  strangerSchema,
]);

const dayAmongSchema = z.object({
  groups: groupsSchema,
  firstTry: z
    .object({ beaten: z.int(), others: z.int() })
    .nullable()
    .describe("How many of the other first tries the caller's is ahead of; null with a query"),
});

const tallySchema = z.object({ won: z.int(), lost: z.int(), drawn: z.int() });

const headToHeadSchema = z
  .record(z.enum(GAME_IDS), tallySchema)
  .meta({ id: "HeadToHead", description: "The caller's days against a friend, by game" });

export type Crowns = z.infer<typeof crownsSchema>;
export type Group = z.infer<typeof groupSchema>;
export type Home = z.infer<typeof homeSchema>;
export type DayAmongGroups = z.infer<typeof dayAmongSchema>;
export type HeadToHead = z.infer<typeof headToHeadSchema>;

export const groupRoutes = {
  "GET /me/home": {
    id: "getHome",
    heavy: true,
    summary: "Who the caller is, with today among their mini-leagues and friends",
    caller: "optional",
    answers: { 200: json("The player, who is null for a stranger", homeSchema) },
  },
  "GET /daily/{game}/{day}/groups": {
    id: "getGroups",
    heavy: true,
    summary: "A day in all of the caller's mini-leagues, and among their friends",
    caller: "player",
    params: dayParams,
    query: z.object({
      among: scopeSchema
        .transform((scope, context) => {
          if (isGroupScope(scope)) return scope;
          context.addIssue("must be friends or leagues/{id}");
          return z.NEVER;
        })
        .optional()
        .describe("Only this group: `friends` or `leagues/{id}`"),
      brief: z.stringbool().optional().describe("Only what a small panel shows"),
    }),
    answers: { 200: json("The groups", dayAmongSchema) },
    refusals: [404],
  },
  "PUT /daily/{game}/{day}/reactions/{player}": {
    id: "react",
    summary: "Set the caller's one reaction to a friend's or fellow member's score",
    caller: "player",
    params: entryParams,
    body: z.object({ reaction: reactionSchema.nullable().describe("Null takes it back") }),
    answers: { 204: { description: "It is set" } },
    refusals: [404],
  },
  "GET /friends/{player}/head-to-head": {
    id: "getHeadToHead",
    heavy: true,
    summary: "Who had the better score, on each day that the caller and a friend both completed",
    caller: "player",
    params: z.object({ player: z.string() }),
    answers: { 200: json("The record", headToHeadSchema) },
    refusals: [404],
  },
} satisfies RouteTable;
