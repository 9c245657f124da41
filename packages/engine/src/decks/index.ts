export * from "./deal.ts";
export * from "./game.ts";
export * from "./market.ts";
export * from "./round.ts";
export * from "./rules.ts";
export * from "./score.ts";
export * from "./state.ts";
