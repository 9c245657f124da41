import type { Version } from "@wordhand/dictionary";
import type { AnyDeal, AnyMove, GameId } from "@wordhand/engine/games";
import * as v from "valibot";

const isObject = (value: unknown): boolean => typeof value === "object" && value !== null;

/**
 * The fields that stored records share. They are loose enough to keep a record of a game or a
 * dictionary that only a newer version knows; a deal and its moves are checked by their own game.
 */
export const fields = {
  game: v.custom<GameId>((value) => typeof value === "string"),
  day: v.pipe(v.string(), v.isoDate()),
  dictionary: v.custom<Version>((value) => /^en-GB-\d+$/.test(String(value))),
  deal: v.custom<AnyDeal>(isObject),
  moves: v.custom<readonly AnyMove[]>((value) => Array.isArray(value) && value.every(isObject)),
};
