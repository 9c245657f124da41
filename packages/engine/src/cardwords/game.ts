import type { Game } from "../core/game.ts";
import { deal } from "./deal.ts";
import { pack, unpack } from "./log.ts";
import { outcome } from "./medals.ts";
import { rules } from "./rules.ts";
import { details, mask, outline, words, working } from "./show.ts";
import type { Deal, Move, State } from "./state.ts";

export const game: Game<Deal, Move, State> = {
  ...rules,
  roundName: "Set",
  deal,
  pack,
  unpack,
  outline,
  words,
  details,
  mask,
  working,
  outcome,
};
