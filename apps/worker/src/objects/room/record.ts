/** What a room stores, which is one value, and when it must next wake. */
import {
  type Match,
  type Member,
  nextChangeAt,
  type Room,
  runningMatch,
} from "@wordhand/engine/rooms";
import { MINUTE_MS } from "../../platform/time.ts";

/** Each begins with its format's version. */
const KEY = "2/room";
const FIRST_KEY = "1/room";

const LIFE_MS = 24 * 60 * MINUTE_MS;

const LEAST_CHECK_MS = 1000;
const BETWEEN_GAMES_CHECK_MS = 30_000;
const BETWEEN_GAMES_CHECKED_MS = 5 * MINUTE_MS;

export interface RoomRecord {
  room: Room;
  /** When anything last happened that was not the clock's doing. */
  usedAt: number;
}

/** The first format kept wins with the seats, and did not say who made the room. */
interface FirstRoom extends Pick<Room, "code" | "settings" | "removed" | "match"> {
  members: (Member & { wins: number })[];
}

function upgraded({ members, match, ...rest }: FirstRoom): Room {
  const attended = (one: Match): Match => ({
    ...one,
    players: one.players.map((player) => ({ ...player, attended: true })),
  });
  return {
    ...rest,
    maker: members[0]?.id ?? "",
    members: members.map(({ wins: _, ...member }) => member),
    wins: Object.fromEntries(members.map(({ id, wins }) => [id, wins])),
    closed: false,
    anyoneStartsAt: null,
    match: match && attended(match),
    previous: null,
  };
}

export function readRecord(storage: DurableObjectStorage): RoomRecord | undefined {
  const first = storage.kv.get<{ room: FirstRoom; usedAt: number }>(FIRST_KEY);
  if (first) {
    writeRecord(storage, { ...first, room: upgraded(first.room) });
    storage.kv.delete(FIRST_KEY);
  }
  return storage.kv.get<RoomRecord>(KEY);
}

export function writeRecord(storage: DurableObjectStorage, record: RoomRecord): void {
  storage.kv.put(KEY, record);
}

export function endOf({ usedAt }: RoomRecord): number {
  return usedAt + LIFE_MS;
}

/**
 * How soon to look for a dead socket. That wakes the room, so it is done only where others could act
 * on it: in a move that someone has made, and for a while between games, for the host's.
 */
function checkIn({ room, usedAt }: RoomRecord, silentIn: number, now: number): number {
  const match = runningMatch(room);
  const isWaiting = match
    ? match.phase === "move" && match.players.some(({ moves }) => moves.length > match.index)
    : now < usedAt + BETWEEN_GAMES_CHECKED_MS;
  if (!isWaiting) return Number.POSITIVE_INFINITY;
  return Math.max(silentIn, match ? LEAST_CHECK_MS : BETWEEN_GAMES_CHECK_MS);
}

/** `silentIn` is how soon a socket could be found dead. */
export function wakeAt(record: RoomRecord, silentIn: number, now: number): number {
  return Math.min(nextChangeAt(record.room), now + checkIn(record, silentIn, now), endOf(record));
}
