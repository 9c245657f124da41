/** Each game's rules. They are apart from `GAMES` so that Home need not carry dealing or summaries. */
import * as cardwords from "../cardwords/index.ts";
import type { Rules } from "../core/game.ts";
import { positionAfter } from "../core/replay.ts";
import * as decks from "../decks/index.ts";
import * as run from "../run/index.ts";
import type { AnyDeal, AnyMove, AnyState, GameId, Played } from "./list.ts";

/** The rules by id. A deal and its moves must go to the game that they were read for. */
export const RULES: Record<GameId, Rules<AnyDeal, AnyMove, AnyState>> = {
  decks: decks.rules,
  run: run.rules,
  cardwords: cardwords.rules,
};

export function positionOf({ game, deal, moves }: Played): AnyState {
  return positionAfter(RULES[game], deal, moves);
}

/** A game that was damaged in storage is not finished. */
export function isFinished(played: Played): boolean {
  try {
    return RULES[played.game].isOver(positionOf(played));
  } catch {
    return false;
  }
}
