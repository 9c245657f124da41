/** What the routes answer, for the client. Types only, inferred from the routes' own schemas. */
export type { Accepted, Verdict } from "@wordhand/engine/files";
export type { Archive, ArchiveDay } from "./archive/schema.ts";
export type { Attempt, Receipt } from "./attempts/schema.ts";
export type { DayBoard } from "./boards/schema.ts";
export type { Daily } from "./deals/schema.ts";
export type { ProblemBody, ProblemCode } from "./http/schema.ts";
export type { Guest, Me, Player } from "./players/schema.ts";
export type { SharedResult, ShareLink } from "./shares/schema.ts";
export type { Targets } from "./targets/schema.ts";
