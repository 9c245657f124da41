/** What the routes answer, for the client. Types only, inferred from the routes' own schemas. */
export type { Accepted, Verdict } from "@wordhand/engine/files";
export type {
  DataExport,
  DeviceLink,
  Passkeys,
  Recovered,
  RecoveryCode,
  SignedIn,
} from "./accounts/schema.ts";
export type { Archive, ArchiveDay } from "./archive/schema.ts";
export type { Attempt, Receipt } from "./attempts/schema.ts";
export type { CircleBoard, DayBoard, OwnBoard, WeekBoard } from "./boards/schema.ts";
export type { Daily } from "./deals/schema.ts";
export type { Standing } from "./divisions/schema.ts";
export type { FriendInvite, Friends } from "./friends/schema.ts";
export type { ProblemBody, ProblemCode } from "./http/schema.ts";
export type {
  LeagueChange,
  LeagueInvite,
  Leagues,
  LeagueTable,
  MiniLeague,
} from "./leagues/schema.ts";
export type { Inbox, Moderated, Overview } from "./operator/schema.ts";
export type { Guest, Me, Player, Profile } from "./players/schema.ts";
export type { Report, ReportSubmission } from "./reports/schema.ts";
export type { SharedResult, ShareLink } from "./shares/schema.ts";
export type { Stats } from "./stats/schema.ts";
export type { Targets } from "./targets/schema.ts";
export type { Trophies } from "./trophies/schema.ts";
