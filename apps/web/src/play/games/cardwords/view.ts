import { rules } from "@wordhand/engine/cardwords";
import { lazy } from "solid-js";
import type { GameView } from "../../table/game-view.ts";
import { isWellFormed } from "./formats.ts";

export const view: GameView = {
  game: "cardwords",
  rules,
  Table: lazy(() => import("./table.tsx")),
  Working: lazy(() => import("./working.tsx")),
  ReplayFrame: lazy(() => import("./replay-frame.tsx")),
  Rules: lazy(() => import("./rules.tsx")),
  Tutorial: lazy(() => import("./tutorial.tsx")),
  hasClock: false,
  isPastOpening: ({ moves }) => moves.length > 0,
  isWellFormed,
};
