import { DIVISIONS } from "@wordhand/engine/divisions";
import { daySchema } from "@wordhand/engine/files";
import { z } from "zod";

const divisionSchema = z.enum(DIVISIONS);

const edgeSchema = z.object({
  percentile: z.number(),
  rating: z
    .number()
    .nullable()
    .describe("The rating at that percentile today; null if the pool is too small to cross it"),
});

export const standingSchema = z
  .object({
    placementDays: z.int().describe("Completed days, up to the five that placement takes"),
    rating: z.number().nullable().describe("As of the last midnight"),
    division: divisionSchema.nullable(),
    pool: z.int().describe("How many players are in the pool"),
    percentile: z.number().nullable().describe("Null outside the pool"),
    checks: z.int().describe("Checks running that have said up (positive) or down (negative)"),
    up: edgeSchema.nullable().describe("A check says up from here; null at the top or unpooled"),
    down: edgeSchema.nullable().describe("A check says down below here"),
    lastMove: z
      .object({ day: daySchema, from: divisionSchema.nullable(), to: divisionSchema })
      .nullable()
      .describe("`from` is null for a placement"),
  })
  .meta({ id: "Standing" });

export type Standing = z.infer<typeof standingSchema>;
