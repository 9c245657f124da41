export { daySchema } from "./fields.ts";
export * from "./json.ts";
export * from "./replay-file.ts";
export * from "./schemas.ts";
