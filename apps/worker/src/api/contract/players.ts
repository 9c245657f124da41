/** The caller: who they are, and all that is kept about them. */

import { daySchema } from "@wordhand/engine/files";
import { GAME_IDS } from "@wordhand/engine/games";
import { TROPHY_IDS } from "@wordhand/engine/trophies";
import { z } from "zod";
import {
  passkeysSchema,
  playerSchema,
  playingSchema,
  strangerSchema,
} from "../../rpc/shapes/players.ts";
import { standingSchema, statsSchema, wordBookSchema } from "../../rpc/shapes/progress.ts";
import { attemptSchema } from "./daily.ts";
import { reactionSchema } from "./groups.ts";
import { gameParams, json, type RouteTable } from "./route.ts";

export const guestSchema = z.object({ player: playerSchema, token: z.string() });

export const nameSchema = z.object({ name: z.string() });

const meSchema = z.union([playingSchema, strangerSchema]);
export type Guest = z.infer<typeof guestSchema>;
export type Me = z.infer<typeof meSchema>;

const trophiesSchema = z
  .object({
    trophies: z.array(
      z.object({
        id: z.enum(TROPHY_IDS),
        progress: z.int().describe("The best so far, up to `goal`"),
        goal: z.int(),
        earned: z
          .object({ at: z.iso.datetime(), day: daySchema, attempt: z.string() })
          .nullable()
          .describe("The Daily Challenge attempt that won it"),
      }),
    ),
  })
  .meta({ id: "Trophies" });

export type Trophies = z.infer<typeof trophiesSchema>;

const begunSchema = z.object({
  game: z.enum(GAME_IDS),
  day: daySchema,
  id: z.string(),
  receivedAt: z.iso.datetime(),
});

const exportSchema = z
  .object({
    format: z.literal(1),
    player: playerSchema.extend({ createdAt: z.iso.datetime() }),
    ...passkeysSchema.shape,
    sessions: z.array(z.object({ createdAt: z.iso.datetime() })),
    standing: standingSchema,
    ...trophiesSchema.shape,
    friends: z.array(playerSchema),
    leagues: z.array(z.object({ id: z.string(), name: z.string() })),
    reactions: z
      .array(
        z.object({
          game: z.enum(GAME_IDS),
          day: daySchema,
          target: z.string(),
          reaction: reactionSchema,
        }),
      )
      .describe("Those that the player gave, each to the score of the player whose id is `target`"),
    wordBook: wordBookSchema,
    begun: z.array(begunSchema).describe("First tries that the server heard of before their end"),
    givenUp: z.array(begunSchema.omit({ id: true })).describe("First tries that were given up"),
    attempts: z.array(
      attemptSchema.extend({
        game: z.enum(GAME_IDS),
        day: daySchema,
        receivedAt: z.iso.datetime(),
        shareUrl: z.url().nullable(),
      }),
    ),
  })
  .meta({ id: "DataExport" });
export type DataExport = z.infer<typeof exportSchema>;

export const playerRoutes = {
  "POST /players": {
    id: "createGuest",
    summary: "Create a guest",
    answers: { 201: json("The guest and their token", guestSchema) },
  },
  "GET /me": {
    id: "getMe",
    summary: "Who the caller is",
    caller: "optional",
    answers: { 200: json("The player, who is null for a stranger", meSchema) },
  },
  "PATCH /me": {
    id: "renameMe",
    heavy: true,
    summary: "Choose a display name",
    caller: "player",
    body: nameSchema,
    answers: { 200: json("The player", playerSchema) },
  },
  "DELETE /me": {
    id: "deleteMe",
    summary: "Delete the caller, their name on past boards and their share links",
    caller: "player",
    answers: { 204: { description: "Deleted" } },
  },
  "GET /me/stats/{game}": {
    id: "getStats",
    summary: "The caller's streaks, scores, ratings and best words in a game",
    caller: "player",
    params: gameParams,
    answers: { 200: json("The stats", statsSchema) },
    refusals: [400],
  },
  "GET /me/trophies": {
    id: "getTrophies",
    summary: "Every trophy, with the caller's progress",
    caller: "player",
    answers: { 200: json("In the cabinet's order", trophiesSchema) },
  },
  "GET /me/export": {
    id: "exportMyData",
    heavy: true,
    summary: "Everything that is kept about the caller",
    caller: "player",
    answers: { 200: json("A file to save", exportSchema) },
  },
} satisfies RouteTable;
