/** Running the game: its health, what players report, and the operator's own routes. */

import { SPELLINGS } from "@wordhand/dictionary";
import { daySchema } from "@wordhand/engine/files";
import { GAME_IDS } from "@wordhand/engine/games";
import { z } from "zod";
import { moderatedSchema } from "../../rpc/shapes/players.ts";
import {
  copiedGameSchema,
  foundPlayerSchema,
  inboxSchema,
  nearPerfectSchema,
  reportKindSchema,
} from "../../rpc/shapes/reports.ts";
import { idParams, json, type RouteTable } from "./route.ts";

const healthSchema = z.object({
  status: z.literal("ok"),
  version: z.string(),
  day: daySchema,
  spelling: z.enum(SPELLINGS).describe("Whether new deals also take American spellings"),
});

const MOST_CHARACTERS = 2000;

const note = z.string().trim().max(MOST_CHARACTERS);

const submissionSchema = z
  .discriminatedUnion("kind", [
    z.object({ kind: z.literal("feedback"), text: note.min(1) }),
    z.object({
      kind: z.enum(["missing-word", "wrong-word"]),
      word: z
        .string()
        .trim()
        .regex(/^[A-Za-z]{2,15}$/, "must be 2 to 15 letters, A to Z")
        .toUpperCase(),
      text: note.optional(),
    }),
    z.object({
      kind: z.literal("name"),
      player: z.string().max(64).describe("A player's id"),
      text: note.optional(),
    }),
  ])
  .meta({ id: "ReportSubmission" });

export type ReportSubmission = z.infer<typeof submissionSchema>;

const overviewSchema = z
  .object({
    days: z
      .array(z.object({ day: daySchema, players: z.record(z.enum(GAME_IDS), z.int()) }))
      .describe("Ranked players on each of the last 14 days since the launch, newest first"),
    jobs: z.array(z.object({ name: z.string(), healthy: z.boolean(), detail: z.string() })),
  })
  .meta({ id: "Overview" });

export type Overview = z.infer<typeof overviewSchema>;

const suspectsSchema = z
  .object({
    nearPerfect: z
      .array(nearPerfectSchema)
      .describe("First tries at 95% of perfect, on three of their last five days"),
    copied: z
      .array(copiedGameSchema)
      .describe("Games that five or more new players have sent, move for move"),
  })
  .meta({ id: "Suspects", description: "Players who are worth a look. None of it is proof." });

export type Suspects = z.infer<typeof suspectsSchema>;

const idsSchema = z.array(z.string().max(64)).max(200);

const PLAYER = json("The player, as they are now", moderatedSchema);

export const operatorRoutes = {
  "GET /health": {
    id: "getHealth",
    summary: "Whether the Worker is up",
    answers: { 200: json("It is", healthSchema) },
    alwaysUp: true,
  },
  "GET /openapi.json": {
    id: "getOpenApi",
    heavy: true,
    summary: "This description",
    answers: { 200: json("An OpenAPI 3.1 document", z.looseObject({})) },
    alwaysUp: true,
  },
  "POST /reports": {
    id: "sendReport",
    summary: "Send feedback, or report a word or a name, anonymously",
    body: submissionSchema,
    answers: { 204: { description: "The operator has it" } },
    refusals: [404, 409],
  },
  "GET /operator/overview": {
    id: "getOverview",
    heavy: true,
    summary: "Daily players and the health of the jobs",
    caller: "operator",
    answers: { 200: json("The overview", overviewSchema) },
  },
  "GET /operator/reports": {
    id: "listReports",
    heavy: true,
    summary: "The feedback and reports that are waiting",
    caller: "operator",
    answers: { 200: json("The inbox", inboxSchema) },
  },
  "POST /operator/reports/clear": {
    id: "clearReports",
    summary: "Delete some reports by their ids, or all of one kind",
    caller: "operator",
    body: z.union([z.object({ ids: idsSchema }), z.object({ kind: reportKindSchema })]),
    answers: { 204: { description: "They are gone" } },
  },
  "GET /operator/suspects": {
    id: "listSuspects",
    heavy: true,
    summary: "Players who are worth a look, with the evidence",
    caller: "operator",
    answers: { 200: json("The players", suspectsSchema) },
  },
  "POST /operator/players/search": {
    id: "searchPlayers",
    heavy: true,
    summary: "Find players by part of their name, or by their id",
    caller: "operator",
    body: z.object({ text: z.string().trim().min(1).max(200).normalize() }),
    answers: {
      200: json("Up to 100, closest first", z.object({ players: z.array(foundPlayerSchema) })),
    },
  },
  "PUT /operator/hidden": {
    id: "setPlayersHidden",
    summary: "Hide up to 200 players from public boards, or show them again",
    caller: "operator",
    body: moderatedSchema.pick({ hidden: true }).extend({ players: idsSchema }),
    answers: { 200: json("The ids that are nobody's", z.object({ unknown: z.array(z.string()) })) },
  },
  "GET /operator/players/{id}": {
    id: "getPlayer",
    summary: "A player's name, and whether they are hidden",
    caller: "operator",
    params: idParams,
    answers: { 200: PLAYER },
  },
  "DELETE /operator/players/{id}/name": {
    id: "resetPlayerName",
    summary: "Replace a player's name with a generated one",
    caller: "operator",
    params: idParams,
    answers: { 200: PLAYER },
  },
} satisfies RouteTable;
