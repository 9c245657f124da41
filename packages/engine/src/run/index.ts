export * from "./deal.ts";
export * from "./game.ts";
export * from "./house-rules.ts";
export * from "./jokers.ts";
export * from "./plays.ts";
export * from "./rules.ts";
export * from "./score.ts";
export * from "./state.ts";
