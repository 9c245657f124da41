export * from "./cabinet.ts";
export * from "./list.ts";
export * from "./measures.ts";
