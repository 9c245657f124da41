import { GAME_IDS } from "@wordhand/engine/games";
import { z } from "zod";
import { standingSchema } from "../divisions/schema.ts";

export const playerSchema = z.object({ id: z.string(), name: z.string() }).meta({ id: "Player" });

export const guestSchema = z.object({ player: playerSchema, token: z.string() });

export const nameSchema = z.object({ name: z.string() });

const profileSchema = z.object({
  player: playerSchema,
  streaks: z.record(z.enum(GAME_IDS), z.int()).describe("Consecutive completed days, by game"),
  lastDays: z
    .record(z.enum(GAME_IDS), z.string().nullable())
    .describe("The latest completed day, by game"),
  account: z
    .object({ passkeys: z.int(), recoveryCode: z.boolean() })
    .nullable()
    .describe("The ways to sign in; null for a guest"),
  merging: z.boolean().describe("Whether a guest's play is still being brought in"),
  standing: standingSchema,
  trophies: z.int().describe("How many are won; for a guest, how many are waiting"),
});

export const meSchema = z.union([profileSchema, z.object({ player: z.null() })]);

export type Player = z.infer<typeof playerSchema>;
export type Guest = z.infer<typeof guestSchema>;
export type Profile = z.infer<typeof profileSchema>;
export type Me = z.infer<typeof meSchema>;
