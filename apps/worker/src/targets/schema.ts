import { z } from "zod";

export const targetsSchema = z
  .object({
    perfect: z.int().nullable().describe("The best score that the deal allows"),
    everyday: z.int().nullable().describe("The best with everyday words"),
  })
  .meta({ id: "Targets", description: "Each is null until it has been worked out" });

export type Targets = z.infer<typeof targetsSchema>;
