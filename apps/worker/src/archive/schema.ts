import { daySchema } from "@wordhand/engine/files";
import { z } from "zod";
import { gameParams } from "../deals/schema.ts";

export const monthParams = gameParams.extend({
  month: z.string().regex(/^\d{4}-(0[1-9]|1[0-2])$/, "must be a month, as YYYY-MM"),
});

const archiveDaySchema = z.object({
  day: daySchema,
  score: z.int().nullable().describe("The caller's best: ranked if there is one, else unranked"),
  ranked: z.boolean().describe("Whether `score` is a ranked one"),
});

export const archiveSchema = z
  .object({ launchDay: daySchema, days: z.array(archiveDaySchema) })
  .meta({ id: "Archive" });

export type ArchiveDay = z.infer<typeof archiveDaySchema>;
export type Archive = z.infer<typeof archiveSchema>;
