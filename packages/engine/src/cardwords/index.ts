export * from "./cards.ts";
export * from "./game.ts";
export * from "./rules.ts";
export * from "./score.ts";
export * from "./spell.ts";
export * from "./state.ts";
