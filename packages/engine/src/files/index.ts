export { daySchema } from "../core/fields.ts";
export * from "./json.ts";
export * from "./refusals.ts";
export * from "./replay-file.ts";
export * from "./schemas.ts";
export * from "./verdict.ts";
