export * from "./board.ts";
export * from "./days.ts";
export * from "./game.ts";
export * from "./letters.ts";
export * from "./random.ts";
export * from "./replay.ts";
export * from "./share-text.ts";
export * from "./showing.ts";
