/** The whole API: every route under `/api/v1`, and its types for the client. */
import { backupRoutes } from "./backups.ts";
import { boardRoutes } from "./boards.ts";
import { dailyRoutes } from "./daily.ts";
import { friendRoutes } from "./friends.ts";
import { groupRoutes } from "./groups.ts";
import { leagueRoutes } from "./leagues.ts";
import { operatorRoutes } from "./operator.ts";
import { playerRoutes } from "./players.ts";
import { roomRoutes } from "./rooms.ts";
import type { AnswerOf, Sent } from "./route.ts";
import { shareRoutes } from "./shares.ts";
import { signInRoutes } from "./sign-in.ts";
import { wordRoutes } from "./words.ts";

export const ROUTES = {
  ...dailyRoutes,
  ...boardRoutes,
  ...playerRoutes,
  ...signInRoutes,
  ...friendRoutes,
  ...leagueRoutes,
  ...groupRoutes,
  ...roomRoutes,
  ...shareRoutes,
  ...wordRoutes,
  ...operatorRoutes,
  ...backupRoutes,
};

type Table = typeof ROUTES;

/** What a caller sends to each route, and what it answers. */
export type Routes = {
  [Key in keyof Table]: {
    params: Sent<Table[Key], "params">;
    query: Sent<Table[Key], "query">;
    body: Sent<Table[Key], "body">;
    answer: AnswerOf<Table[Key]>;
  };
};

export type { Accepted, Verdict } from "@wordhand/engine/files";
export type { Daily, Targets } from "../../rpc/shapes/days.ts";
export type { Screen } from "../../rpc/shapes/drawings.ts";
export type { Moderated, Passkeys, Player, Profile } from "../../rpc/shapes/players.ts";
export type { Standing, Stats, WordBook } from "../../rpc/shapes/progress.ts";
export type { FoundPlayer, Inbox, Report } from "../../rpc/shapes/reports.ts";
export type { ShownBoard } from "./boards.ts";
export type { Archive, Attempt, DescribedDeal, Receipt } from "./daily.ts";
export type { FriendInvite, Friends } from "./friends.ts";
export type { Crowns, Group, HeadToHead, Home } from "./groups.ts";
export type { LeagueChange, LeagueInvite, Leagues, LeagueTable, MiniLeague } from "./leagues.ts";
export type { Overview, ReportSubmission, Suspects } from "./operator.ts";
export type { DataExport, Guest, Me, Trophies } from "./players.ts";
export type { ProblemBody, ProblemCode } from "./problems.ts";
export type { SharedResult, ShareLink } from "./shares.ts";
export type { DeviceLink, Recovered, RecoveryCode, SignedIn } from "./sign-in.ts";
