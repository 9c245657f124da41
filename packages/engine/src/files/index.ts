export { daySchema } from "./fields.ts";
export * from "./json.ts";
export * from "./refusals.ts";
export * from "./replay-file.ts";
export * from "./schemas.ts";
export * from "./verdict.ts";
