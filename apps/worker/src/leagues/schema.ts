import { daySchema } from "@wordhand/engine/files";
import { z } from "zod";
import { nameSchema, playerSchema } from "../players/schema.ts";

export const leagueParams = z.object({ league: z.string() });
export const memberParams = leagueParams.extend({ player: z.string() });

const scoringSchema = z
  .object({
    attempt: z.enum(["best", "first"]).describe("Which of a day's attempts counts"),
    days: z.literal([5, 7]).describe("How many of a week's best days count"),
  })
  .meta({ id: "Scoring" });

export const foundingSchema = nameSchema.extend({ scoring: scoringSchema.optional() });
export const changeSchema = foundingSchema.partial();

export const leagueSchema = z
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

export const leaguesSchema = z.object({ leagues: z.array(leagueSchema) });

export const leagueInviteSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    owner: playerSchema,
    members: z.int(),
    scoring: scoringSchema,
    joined: z.boolean().describe("Whether the caller is a member"),
  })
  .meta({ id: "LeagueInvite" });

const cellSchema = z.object({
  score: z.int(),
  attempts: z.int(),
  counted: z.boolean().describe("False for a day outside the best five"),
});

export const tableSchema = z
  .object({
    league: leagueSchema,
    week: daySchema.describe("Its Monday"),
    scoring: scoringSchema.describe("That week's"),
    final: z.boolean(),
    rows: z.array(
      z.object({
        rank: z.int(),
        player: playerSchema,
        days: z.array(cellSchema.nullable()).describe("Monday to Sunday"),
        total: z.int(),
        wins: z.int().describe("Weeks won, up to now"),
      }),
    ),
    winners: z.array(playerSchema).describe("Once the week is final; those who are still members"),
  })
  .meta({ id: "LeagueTable" });

export type MiniLeague = z.infer<typeof leagueSchema>;
export type Leagues = z.infer<typeof leaguesSchema>;
export type LeagueChange = z.infer<typeof changeSchema>;
export type LeagueInvite = z.infer<typeof leagueInviteSchema>;
export type LeagueTable = z.infer<typeof tableSchema>;
