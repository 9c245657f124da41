import { rules } from "@wordhand/engine/decks";
import { lazy } from "solid-js";
import type { GameView } from "../../table/game-view.ts";
import { isWellFormed } from "./formats.ts";

export const view: GameView = {
  game: "decks",
  rules,
  Table: lazy(() => import("./table.tsx")),
  Working: lazy(() => import("./common/working.tsx")),
  ReplayFrame: lazy(() => import("./replay-frame.tsx")),
  Ending: lazy(() => import("./crown/ending.tsx")),
  Rules: lazy(() => import("./rules.tsx")),
  Tutorial: lazy(() => import("./tutorial.tsx")),
  hasClock: true,
  isPastOpening: ({ moves, layout }) => moves.length > 1 || Boolean(Object(layout).market),
  isWellFormed,
};
