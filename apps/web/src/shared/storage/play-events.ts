/**
 * What the player has begun and finished on daily deals, in the order that it happened. The events
 * that are `waiting` are the queue of all that the browser owes the server.
 */

import type { AnyMove } from "@wordhand/engine/games";
import { type Accessor, createSignal } from "solid-js";
import * as v from "valibot";
import { type GameDay, gameDayKey } from "../games.ts";
import { playerList } from "./player-storage.ts";
import { fields, isSaving } from "./stored-signal.ts";

/** How many answered events are kept, to be shown offline. Waiting ones are never dropped. */
const MOST_ANSWERED = 100;

export interface FinishedAttempt extends GameDay {
  id: string;
  moves: readonly AnyMove[];
  score: number;
  /** Hands won, in a game that counts them. */
  won?: number;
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

/** The first game on a deal to pass its opening on this device. */
interface Begun extends GameDay {
  type: "begun";
  id: string;
  status: "waiting" | "sent";
}

export type Finished = FinishedAttempt & { type: "finished" };
export type PlayEvent = Begun | Finished;

const GAME = { id: v.string(), game: fields.game, day: fields.day };
const ATTEMPT = {
  ...GAME,
  moves: fields.moves,
  score: v.number(),
  won: v.optional(v.number()),
  status: v.picklist(["waiting", "ranked", "unranked", "refused"]),
  reason: v.optional(v.string()),
  trophies: v.optional(v.array(v.string())),
  firstTry: v.optional(v.boolean()),
  inTime: v.optional(v.boolean()),
};

export const isWaiting = ({ status }: Pick<PlayEvent, "status">): boolean => status === "waiting";

export const playEvents = playerList<PlayEvent>(
  "events",
  v.union([
    v.object({ type: v.literal("begun"), ...GAME, status: v.picklist(["waiting", "sent"]) }),
    v.object({ type: v.literal("finished"), ...ATTEMPT }),
  ]),
);

/** The id of the first game that this device played on a deal. */
export function firstGameIn(events: readonly PlayEvent[], on: GameDay): string | undefined {
  return events.find((event) => gameDayKey(event) === gameDayKey(on))?.id;
}

/** Only a deal's first game can be its first try, so no later one is said to have begun. */
function withEvent(events: PlayEvent[], event: PlayEvent): PlayEvent[] {
  const { type, id, game, day } = event;
  const isFirst = firstGameIn(events, event) === undefined;
  if (type === "begun") return isFirst ? [...events, event] : events;
  if (events.some((other) => other.type === type && other.id === id)) return events;
  // With its place claimed, an attempt that gets stuck need hold up no other.
  const mustClaim = isFirst && isWaiting(event) && event.inTime !== false;
  const claim: Begun[] = mustClaim ? [{ type: "begun", id, game, day, status: "waiting" }] : [];
  return [...events, ...claim, event];
}

const [queued, setQueued] = createSignal(0, { ownedWrite: true });

/** Changes when this tab adds an event, which is then this tab's to send. */
export const queuedHere: Accessor<number> = queued;

function addEvent(event: PlayEvent): void {
  takeInOlderEvents();
  playEvents.update((events) => withEvent(events, event));
  setQueued((count) => count + 1);
}

/** Says that a game has passed its opening. Safe to repeat. */
export function queueBegun({ game, day }: GameDay, id: string): void {
  addEvent({ type: "begun", game, day, id, status: "waiting" });
}

export function queueAttempt(attempt: Omit<FinishedAttempt, "status">): void {
  addEvent({ ...attempt, type: "finished", status: "waiting" });
}

/** Notes that the server knows of a game. If it has the attempt, it needs no telling of its start. */
export function markBegunSent(id: string): void {
  changeEvents((event) =>
    event.type === "begun" && event.id === id ? { ...event, status: "sent" } : event,
  );
}

export function changeAttempt(id: string, change: Partial<FinishedAttempt>): void {
  changeEvents((event) =>
    event.type === "finished" && event.id === id ? { ...event, ...change } : event,
  );
}

function changeEvents(change: (event: PlayEvent) => PlayEvent): void {
  playEvents.update((events) =>
    events
      .map(change)
      .filter((event, at) => isWaiting(event) || at >= events.length - MOST_ANSWERED),
  );
}

/** Releases 0.1.0 and 0.2.0 kept these apart. `after` has the attempts that came before a game. */
const olderAttempts = playerList<FinishedAttempt>("attempts", v.object(ATTEMPT));
const olderBegun = playerList(
  "begun",
  v.object({ ...GAME, after: v.array(v.string()), sent: v.boolean() }),
);

/** Moves what an earlier release stored for the current player, or a tab of one has stored since. */
export function takeInOlderEvents(): void {
  const [begun, attempts] = [olderBegun.latest(), olderAttempts.latest()];
  if (begun.length + attempts.length === 0) return;
  const older: PlayEvent[] = [
    ...begun.flatMap(({ after, sent, ...game }): Begun[] =>
      after.length > 0 ? [] : [{ type: "begun", ...game, status: sent ? "sent" : "waiting" }],
    ),
    ...attempts.map((attempt): Finished => ({ ...attempt, type: "finished" })),
  ];
  playEvents.update((events) => older.reduce(withEvent, events));
  if (!isSaving()) return;
  olderBegun.update(() => []);
  olderAttempts.update(() => []);
}
