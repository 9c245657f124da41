import { daySchema } from "@wordhand/engine/files";
import { GAME_IDS } from "@wordhand/engine/games";
import { z } from "zod";
import { playerSchema } from "../players/schema.ts";
import { reportSchema } from "../reports/schema.ts";

export const overviewSchema = z
  .object({
    days: z
      .array(z.object({ day: daySchema, players: z.record(z.enum(GAME_IDS), z.int()) }))
      .describe("Ranked players on each of the last 14 days since the launch, newest first"),
    jobs: z.array(z.object({ name: z.string(), healthy: z.boolean(), detail: z.string() })),
  })
  .meta({ id: "Overview" });

export const inboxSchema = z
  .object({ total: z.int(), reports: z.array(reportSchema).describe("The newest 100") })
  .meta({ id: "Inbox" });

export const moderatedSchema = z
  .object({ player: playerSchema, hidden: z.boolean().describe("Whether boards leave them out") })
  .meta({ id: "Moderated" });

export const hidingSchema = moderatedSchema.pick({ hidden: true });

export type Overview = z.infer<typeof overviewSchema>;
export type Inbox = z.infer<typeof inboxSchema>;
export type Moderated = z.infer<typeof moderatedSchema>;
