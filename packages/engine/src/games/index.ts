/** This file only re-exports, so that a bundler can take `RULES` and leave the larger `GAMES`. */
export * from "./games.ts";
export * from "./rules.ts";
