/** What a shard says about a player. */

import type { Day } from "@wordhand/engine";
import { GAME_IDS, type GameId } from "@wordhand/engine/games";
import { type DayPlay, MOST_FRIENDS } from "@wordhand/engine/leagues";
import { z } from "zod";
import { standingSchema } from "./progress.ts";

export const playerSchema = z.object({ id: z.string(), name: z.string() }).meta({ id: "Player" });

export type Player = z.infer<typeof playerSchema>;

/** The answer about a guest who has been merged: ask again about `movedTo`. */
export interface Moved {
  movedTo: string;
}

/** Where a merged guest's queued play should go. */
export type Forwarding = Moved & { mergedAt: number };

export function isMoved(answer: unknown): answer is Moved {
  return typeof answer === "object" && answer !== null && "movedTo" in answer;
}

/** What a rename, a hiding or a deletion changes. The flags are 0 or 1. */
export interface Identity {
  name: string;
  nameChosen: number;
  hidden: number;
  deleted: number;
}

/** A player's id, with the ids of their friends and mini-leagues. */
export interface Connections {
  player: string;
  /** The ids that they had as a guest. */
  aliases: string[];
  friends: string[];
  leagues: string[];
}

export interface FriendList {
  friends: string[];
  invite: string;
}

export function hasRoomForFriend(friends: string[], friend: string): boolean {
  return friends.length < MOST_FRIENDS || friends.includes(friend);
}

/** Whether a player had room for one more mini-league. */
export interface Reserved {
  player: string;
  room: boolean;
}

/** A stretch of one game's days. */
export interface Span {
  game: GameId;
  span: [from: Day, to: Day];
}

export interface Scorecard {
  player: Player;
  played: DayPlay[];
}

export const firstTrySchema = z.object({
  firstTryId: z.string().nullable().describe("The first try's id, whether or not it was finished"),
  gaveUp: z.boolean().describe("Whether the server was told that it was given up"),
});

const daySummarySchema = z.object({
  day: z.string(),
  attempts: z.int(),
  best: z.int().nullable().describe("The best ranked score"),
  ...firstTrySchema.shape,
});
export type DaySummary = z.infer<typeof daySummarySchema>;

const profileSchema = z.object({
  player: playerSchema,
  nameChosen: z.boolean().describe("False while the name is one that the server made up"),
  streaks: z.record(z.enum(GAME_IDS), z.int()).describe("Consecutive completed days, by game"),
  lastDays: z
    .record(z.enum(GAME_IDS), z.string().nullable())
    .describe("The latest completed day, by game"),
  account: z
    .object({
      passkeys: z.int(),
      recoveryCode: z.boolean(),
      unsavedCode: z.literal(true).optional().describe("A new code has yet to be marked as saved"),
    })
    .nullable()
    .describe("The ways to sign in; null for a guest"),
  offerAccount: z.boolean().describe("Whether this is a guest with three days of play to lose"),
  merging: z.boolean().describe("Whether a guest's play is still being brought in"),
  standing: standingSchema,
  trophies: z.int().describe("How many are won; for a guest, how many are waiting"),
  today: z.record(z.enum(GAME_IDS), daySummarySchema),
  connections: z.object({ friends: z.int(), leagues: z.int() }).describe("How many"),
});
export type Profile = z.infer<typeof profileSchema>;

const deleted = z.string().optional().describe("The id of the token's player, if they are deleted");

export const playingSchema = profileSchema.extend({ deleted });
export const strangerSchema = z.object({ player: z.null(), deleted });

export const passkeysSchema = z.object({
  passkeys: z.array(z.object({ id: z.string(), createdAt: z.iso.datetime() })),
});
export type Passkeys = z.infer<typeof passkeysSchema>;

export const moderatedSchema = z
  .object({ player: playerSchema, hidden: z.boolean().describe("Whether boards leave them out") })
  .meta({ id: "Moderated" });
export type Moderated = z.infer<typeof moderatedSchema>;
