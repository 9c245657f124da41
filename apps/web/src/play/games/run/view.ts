import { rules } from "@wordhand/engine/run";
import { lazy } from "solid-js";
import type { GameView } from "../../table/game-view.ts";
import { isWellFormed } from "./formats.ts";

export const view: GameView = {
  game: "run",
  rules,
  Table: lazy(() => import("./table.tsx")),
  Working: lazy(() => import("./working.tsx")),
  ReplayFrame: lazy(() => import("./replay-frame.tsx")),
  Ending: lazy(() => import("./ending.tsx")),
  Review: lazy(() => import("./best-plays.tsx")),
  Rules: lazy(() => import("./rules.tsx")),
  hasClock: false,
  isPastOpening: ({ moves }) => moves.length > 1,
  isWellFormed,
};
