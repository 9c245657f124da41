import { daySchema } from "@wordhand/engine/files";
import { TROPHY_IDS } from "@wordhand/engine/trophies";
import { z } from "zod";

export const trophiesSchema = z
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
