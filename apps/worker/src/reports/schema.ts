import { z } from "zod";
import { playerSchema } from "../players/schema.ts";

const MOST_CHARACTERS = 2000;

const note = z.string().trim().max(MOST_CHARACTERS);

export const submissionSchema = z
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

export const reportSchema = z
  .object({
    id: z.string(),
    receivedAt: z.iso.datetime(),
    kind: z.enum(["feedback", "missing-word", "wrong-word", "name"]),
    text: z.string(),
    word: z.string().nullable(),
    player: playerSchema.nullable().describe("Whose name is reported, as it was then"),
  })
  .meta({ id: "Report" });

export type ReportSubmission = z.infer<typeof submissionSchema>;
export type Report = z.infer<typeof reportSchema>;
