import type { Game } from "../game.ts";
import { deal } from "./deal.ts";
import { pack, unpack } from "./log.ts";
import { outcome } from "./medals.ts";
import { rules } from "./rules.ts";
import { mask, outline, words, working } from "./show.ts";
import type { Deal, Move, State } from "./state.ts";

export const game: Game<Deal, Move, State> = {
  ...rules,
  roundName: "Set",
  deal,
  pack,
  unpack,
  outline,
  words,
  mask,
  working,
  outcome,
};
