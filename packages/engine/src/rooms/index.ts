export * from "./connection.ts";
export type { Offer } from "./match.ts";
export { keepOnly, newRoom, REMOVED, refuseEntry } from "./members.ts";
export * from "./messages.ts";
export * from "./reducer.ts";
export * from "./room.ts";
export * from "./view.ts";
