/** Finished attempts, kept in the browser until the server has answered for each. */

import type { AnyMove } from "@wordhand/engine/games";
import type { Accessor } from "solid-js";
import * as v from "valibot";
import type { GameDay } from "../games.ts";
import { playerList } from "./player-storage.ts";
import { fields } from "./stored-signal.ts";

export interface FinishedAttempt extends GameDay {
  id: string;
  moves: readonly AnyMove[];
  score: number;
  status: "waiting" | "ranked" | "unranked" | "refused";
  /** Why it was refused. */
  reason?: string;
  /** The trophies that it won. */
  trophies?: string[];
  /** Whether it is the first try, once the server has said. */
  firstTry?: boolean;
  /** Set if it was finished before its day closed, until the player has heard that it arrived late. */
  inTime?: boolean;
}

export const outbox = playerList<FinishedAttempt>(
  "attempts",
  v.object({
    id: v.string(),
    game: fields.game,
    day: fields.day,
    moves: fields.moves,
    score: v.number(),
    status: v.picklist(["waiting", "ranked", "unranked", "refused"]),
    reason: v.optional(v.string()),
    trophies: v.optional(v.array(v.string())),
    firstTry: v.optional(v.boolean()),
    inTime: v.optional(v.boolean()),
  }),
  (own, brought) => [...own, ...brought.filter(({ status }) => status === "waiting")],
);

/** Oldest first. */
export const finishedAttempts: Accessor<FinishedAttempt[]> = outbox.value;

export function isUnsent(id: string): boolean {
  return outbox.latest().some((attempt) => attempt.id === id && attempt.status === "waiting");
}

export function hasUnsentAttempts(): boolean {
  return finishedAttempts().some(({ status }) => status === "waiting");
}

/** Changes whenever the server has taken another attempt, which makes any board on screen stale. */
export function lastAnswered(): string | undefined {
  return finishedAttempts().findLast(({ status }) => status !== "waiting")?.id;
}
