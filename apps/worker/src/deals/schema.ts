import { VERSIONS } from "@wordhand/dictionary";
import type { Day } from "@wordhand/engine";
import { daySchema, ofAnyGame, supported } from "@wordhand/engine/files";
import { GAME_IDS, type GameId } from "@wordhand/engine/games";
import { z } from "zod";

/** One game on one day: what a deal, a board and a set of attempts belong to. */
export interface GameDay {
  game: GameId;
  day: Day;
}

export function nameOf({ game, day }: GameDay): string {
  return `${game}/${day}`;
}

/** An unknown game is `unsupported` rather than `malformed`, so `supported` throws past zod. */
export const gameParams = z.object({
  game: z
    .string()
    .transform((game) => supported("game", game, GAME_IDS))
    .meta({ enum: [...GAME_IDS] }),
});

export const dayParams = gameParams.extend({ day: daySchema });

export const dailySchema = z
  .object({
    game: z.enum(GAME_IDS),
    day: daySchema,
    dictionary: z.enum(VERSIONS),
    deal: ofAnyGame("deal"),
    closesAt: z.iso.datetime(),
  })
  .meta({ id: "Daily" });

export type Daily = z.infer<typeof dailySchema>;
