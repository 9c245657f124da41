/**
 * What every part of the game shares. The games, solvers, files, names and competitions have entry
 * points of their own, listed in `package.json`, so that a program loads only what it uses.
 */
export * from "./competition/board.ts";
export * from "./competition/board-scope.ts";
export * from "./competition/board-view.ts";
export * from "./competition/streaks.ts";
export * from "./core/days.ts";
export * from "./core/game.ts";
export * from "./core/grades.ts";
export * from "./core/letters.ts";
export * from "./core/random.ts";
export * from "./core/replay.ts";
export * from "./core/summary.ts";
export * from "./games/credits.ts";
export { RATED_GAME } from "./games/list.ts";
export { toldApart } from "./names/namesakes.ts";
export * from "./sharing/links.ts";
export * from "./sharing/reactions.ts";
export * from "./sharing/share-text.ts";
