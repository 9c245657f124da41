/** Only re-exports, so that a bundler can take the rulebook and leave the catalogue. */
export * from "./games.ts";
export * from "./rules.ts";
