import { z } from "zod";
import { playerSchema } from "../players/schema.ts";

export const boardSchema = z
  .object({
    players: z.int(),
    entries: z.array(z.object({ rank: z.int(), player: playerSchema, score: z.int() })),
    histogram: z
      .array(z.tuple([z.int(), z.int()]))
      .describe("Pairs of a score and how many players have it, highest score first"),
    final: z.boolean().describe("Whether the day has closed and every score is in"),
  })
  .meta({ id: "Board" });

export type DayBoard = z.infer<typeof boardSchema>;
