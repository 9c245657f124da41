/** A player's word book. */

import { daySchema } from "@wordhand/engine/files";
import { GAME_IDS } from "@wordhand/engine/games";
import { z } from "zod";

export const MOST_SAVED_WORDS = 1000;

export const wordBookSchema = z
  .object({
    played: z
      .array(
        z.object({
          word: z.string(),
          game: z.enum(GAME_IDS),
          points: z.int().describe("The most that it has scored in that game"),
          day: daySchema.describe("The earliest deal on which it scored that"),
        }),
      )
      .describe("From attempts on daily deals, the archive's included. Best first."),
    saved: z
      .array(z.object({ word: z.string(), savedAt: z.iso.datetime() }))
      .describe("Newest first"),
    complete: z.boolean().describe("False while older attempts are still to be read: ask again"),
  })
  .meta({ id: "WordBook" });

export type WordBook = z.infer<typeof wordBookSchema>;
export type SavedWord = WordBook["saved"][number];
