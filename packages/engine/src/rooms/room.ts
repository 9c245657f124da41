/** A live room as it is stored, and what can be read straight from it. */
import type { Refusal, WordList } from "../core/game.ts";
import type { Random } from "../core/random.ts";
import type { AnyDeal, AnyMove, LiveGameId } from "../games/index.ts";

export const FEWEST_PLAYERS = 2;
export const MOST_PLAYERS = 8;
export const ROUND_SECONDS = [60, 120, 180] as const;
export const USUAL_ROUND_SECONDS = 120;
export const REVEAL_MS = 8000;
/** How long a host may keep everyone waiting before anyone can start. */
export const HOST_WAIT_MS = 60_000;

/** What the host chooses, for the next game. */
export interface Settings {
  readonly game: LiveGameId;
  readonly roundSeconds: (typeof ROUND_SECONDS)[number];
}

export interface Person {
  readonly id: string;
  readonly name: string;
}

/**
 * Someone whose connection breaks is `awaited` for a moment, so that a reload or a deploy changes no
 * host. After that they are `away`, and a move still waits for them. It does not wait for someone who
 * is `absent`, having missed a whole move or been left behind by the host, nor for one who has `left`.
 */
export type Presence = "here" | "awaited" | "away" | "absent" | "left";

export interface Member extends Person {
  readonly presence: Presence;
  /** When an `awaited` member becomes `away`. */
  readonly awaitedUntil: number;
  /** How many games the room had dealt when they first came. */
  readonly joinedAfter: number;
}

export interface Contestant extends Person {
  readonly moves: readonly AnyMove[];
  /** What is on their table, for the deadline to use. */
  readonly draft: AnyMove | null;
  /** As of the last reveal. */
  readonly score: number;
  /** Whether they have seen enough of this reveal. */
  readonly ready: boolean;
  /** Whether they have been connected at any time in this move. */
  readonly attended: boolean;
}

/** One game in a room. */
export interface Match extends Settings {
  /** Counts the room's games from 1. */
  readonly number: number;
  readonly dictionary: string;
  readonly deal: AnyDeal;
  readonly players: readonly Contestant[];
  readonly phase: "move" | "reveal" | "over";
  /** The move being made or revealed, and once it is over the number of moves. */
  readonly index: number;
  /** When this phase ends, by the server's clock. */
  readonly deadline: number;
}

export interface Room {
  readonly code: string;
  readonly settings: Settings;
  /** The id of whoever made the room. */
  readonly maker: string;
  /** In the order that they came. */
  readonly members: readonly Member[];
  /** The ids of those whom a host has removed. */
  readonly removed: readonly string[];
  /** Whether newcomers are turned away. */
  readonly closed: boolean;
  /** By player, so that wins outlast a seat. */
  readonly wins: Readonly<Record<string, number>>;
  /** Between games, when anyone may start in the host's place. It is `null` once they may. */
  readonly anyoneStartsAt: number | null;
  /** The latest game, or `null` in the lobby. */
  readonly match: Match | null;
  /** The game before that, for whoever had not finished reading its result. */
  readonly previous: Match | null;
}

export interface RoomRefusal {
  readonly code: Refusal["code"] | "forbidden" | "limit-reached";
  readonly detail: string;
}

/** A room has a `code` too, so `isRefusal` cannot tell the two apart. */
export function isRefused<T extends object>(outcome: T | RoomRefusal): outcome is RoomRefusal {
  return "detail" in outcome;
}

/** All that a room is handed from outside. */
export interface Surroundings {
  readonly now: number;
  readonly random: Random;
  /** The dictionary that a new game pins. */
  readonly dictionary: string;
  list(dictionary: string, name: "words" | "everyday" | "crown" | "masked"): WordList;
}

export function isPresent({ presence }: Member): boolean {
  return presence === "here" || presence === "awaited";
}

export function isHere({ presence }: Member): boolean {
  return presence === "here";
}

export function isWaitedFor({ presence }: Member): boolean {
  return presence !== "absent" && presence !== "left";
}

/** The maker, or while they are away the earliest to have come of those present. */
export function hostOf({ members, maker }: Room): string | null {
  const present = members.filter(isPresent);
  return (byId(present, maker) ?? present[0])?.id ?? null;
}

/** The game that is being played, if one is. */
export function runningMatch({ match }: Room): Match | undefined {
  return match && match.phase !== "over" ? match : undefined;
}

/** Whether someone is in the game that is being played, and has not left it on purpose. */
export function isPlaying(room: Room, id: string): boolean {
  const isDealtIn = byId(runningMatch(room)?.players ?? [], id) !== undefined;
  return isDealtIn && byId(room.members, id)?.presence !== "left";
}

/** Whether a deadline has found nobody connected, and waits for someone to return. */
export function isPaused(room: Room, now: number): boolean {
  const match = runningMatch(room);
  return match !== undefined && now >= match.deadline && !room.members.some(isHere);
}

/** When time alone will next change the room, which is never if this is infinite. */
export function nextChangeAt(room: Room): number {
  const awaited = room.members.filter(({ presence }) => presence === "awaited");
  const next = runningMatch(room)?.deadline ?? room.anyoneStartsAt;
  return Math.min(
    ...(next !== null && room.members.some(isHere) ? [next] : []),
    ...awaited.map(({ awaitedUntil }) => awaitedUntil),
  );
}

/** Gives the host a fresh minute in which to start. */
export function waitForHost(room: Room, now: number): Room {
  return { ...room, anyoneStartsAt: now + HOST_WAIT_MS };
}

export function byId<T extends Person>(people: readonly T[], id: string | null): T | undefined {
  return people.find((person) => person.id === id);
}

export function withChange<T extends Person>(
  people: readonly T[],
  id: string,
  change: Partial<T>,
): T[] {
  return people.map((person) => (person.id === id ? { ...person, ...change } : person));
}

/** 1 + the number of higher scores, so that ties share a place. */
export function placeOf(score: number, players: readonly { score: number }[]): number {
  return 1 + players.filter((other) => other.score > score).length;
}
