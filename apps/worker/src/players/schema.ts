import { GAME_IDS } from "@wordhand/engine/games";
import { z } from "zod";

export const playerSchema = z.object({ id: z.string(), name: z.string() }).meta({ id: "Player" });

export const guestSchema = z.object({ player: playerSchema, token: z.string() });

const profileSchema = z.object({
  player: playerSchema,
  streaks: z.record(z.enum(GAME_IDS), z.int()).describe("Consecutive completed days, by game"),
});

export const meSchema = z.union([profileSchema, z.object({ player: z.null() })]);

export type Player = z.infer<typeof playerSchema>;
export type Guest = z.infer<typeof guestSchema>;
export type Profile = z.infer<typeof profileSchema>;
export type Me = z.infer<typeof meSchema>;
