import type { GameId } from "../games/index.ts";

/** The one game that feeds ratings, leagues and trophies. */
export const RATED_GAME = "decks" satisfies GameId;

/** The most characters, as a reader counts them, in the name of a player or a mini-league. */
export const LONGEST_NAME = 30;
