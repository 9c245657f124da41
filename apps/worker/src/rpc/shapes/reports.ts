/** What the operator reads: players' reports, and the evidence on players who are worth a look. */
import type { Day } from "@wordhand/engine";
import { daySchema } from "@wordhand/engine/files";
import { GAME_IDS, type GameId } from "@wordhand/engine/games";
import { z } from "zod";
import { moderatedSchema, playerSchema } from "./players.ts";

export const reportKindSchema = z.enum(["feedback", "missing-word", "wrong-word", "name"]);

const reportSchema = z
  .object({
    id: z.string(),
    receivedAt: z.iso.datetime(),
    kind: reportKindSchema,
    text: z.string(),
    word: z.string().nullable(),
    player: playerSchema.nullable().describe("Whose name is reported, as it was then"),
  })
  .meta({ id: "Report" });
export type Report = z.infer<typeof reportSchema>;

export const inboxSchema = z
  .object({
    total: z.int(),
    totals: z.partialRecord(reportKindSchema, z.int()).describe("The same, for each kind"),
    reports: z
      .array(
        reportSchema.extend({
          count: z.int().describe("How many times it was sent"),
          now: moderatedSchema.optional().describe("The reported player, as they are now"),
        }),
      )
      .describe("The newest 100 of each kind"),
  })
  .meta({ id: "Inbox" });
export type Inbox = z.infer<typeof inboxSchema>;

export const foundPlayerSchema = moderatedSchema.extend({
  lastPlayed: z
    .object({ game: z.enum(GAME_IDS), day: daySchema, score: z.int() })
    .nullable()
    .describe("Their best on the latest day that they completed"),
});
export type FoundPlayer = z.infer<typeof foundPlayerSchema>;

/** How many players a search gives. */
export const MOST_FOUND = 100;

export const nearPerfectSchema = moderatedSchema.extend({
  game: z.enum(GAME_IDS),
  days: z
    .array(z.object({ day: daySchema, first: z.int().nullable(), perfect: z.int().nullable() }))
    .describe("Their last five completed days, newest first"),
});
export type NearPerfect = z.infer<typeof nearPerfectSchema>;

export const copiedGameSchema = z.object({
  game: z.enum(GAME_IDS),
  day: daySchema,
  score: z.int(),
  count: z.int(),
  players: z
    .array(moderatedSchema)
    .describe("Up to 1,000 from each shard, those still shown first"),
});

/** `moves` tells games apart between shards. It is not sent on, since the day may be open. */
export type CopiedGame = z.infer<typeof copiedGameSchema> & { moves: string };

export type PerfectScores = Record<GameId, Record<Day, number>>;
