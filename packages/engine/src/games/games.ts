import { game as cardwords } from "../cardwords/game.ts";
import type { Game, LiveGame } from "../core/game.ts";
import { game as decks } from "../decks/game.ts";
import { game as run } from "../run/game.ts";
import type { AnyDeal, AnyMove, AnyState, GameId, LiveGameId } from "./list.ts";

/** Each game's rules, together with how it is dealt, stored and summarised. */
export const GAMES: Record<GameId, Game<AnyDeal, AnyMove, AnyState>> &
  Record<LiveGameId, LiveGame<AnyDeal, AnyMove, AnyState>> = { decks, run, cardwords };
