export * from "./connection.ts";
export { newRoom, refuseEntry } from "./members.ts";
export * from "./messages.ts";
export * from "./reducer.ts";
export * from "./room.ts";
export * from "./view.ts";
