/** Only re-exports, so that a bundler can take the rulebook and leave the catalogue. */
export * from "./catalogue.ts";
export * from "./rulebook.ts";
