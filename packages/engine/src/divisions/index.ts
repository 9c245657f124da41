export * from "./bands.ts";
export * from "./ladder.ts";
export * from "./moving.ts";
export * from "./rating.ts";
