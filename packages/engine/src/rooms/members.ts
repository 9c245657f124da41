/** Who is in a room: coming, going and being removed. */
import { DELETED_NAME } from "../competition/board.ts";
import { dealIn, resume } from "./match.ts";
import {
  byId,
  FEWEST_PLAYERS,
  HOST_WAIT_MS,
  isHere,
  isPresent,
  isWaitedFor,
  type Match,
  type Member,
  MOST_PLAYERS,
  type Person,
  type Room,
  type RoomRefusal,
  runningMatch,
  type Settings,
  waitForHost,
  withChange,
} from "./room.ts";

/** Long enough for a reload, or for every browser to reconnect after a deploy. */
export const AWAITED_MS = 6000;
/** How long whoever made a room stays its host without coming to it. */
const MAKER_AWAITED_MS = 60_000;
/** How long a full room keeps the seat of someone who is away. */
export const SEAT_KEPT_MS = 5 * 60_000;

export const REMOVED = "The host has removed you from this room.";
const CLOSED = "The host has closed this room to newcomers. Ask them to open it.";

type NoEntry = RoomRefusal & { readonly code: "forbidden" | "limit-reached" };

export function newRoom(code: string, settings: Settings, maker: Person, now: number): Room {
  const { id, name } = maker;
  const awaitedUntil = now + MAKER_AWAITED_MS;
  return {
    code,
    settings,
    maker: id,
    members: [{ id, name, presence: "awaited", awaitedUntil, joinedAfter: 0 }],
    removed: [],
    closed: false,
    wins: {},
    anyoneStartsAt: now + HOST_WAIT_MS,
    match: null,
    previous: null,
  };
}

/** Someone whose seat a newcomer may take: they are in no game, and have left or are long gone. */
function spareMember(room: Room, now: number): Member | undefined {
  const playing = runningMatch(room)?.players ?? [];
  const gone = room.members.filter((member) => !isPresent(member) && !byId(playing, member.id));
  return (
    gone.find(({ presence }) => presence === "left") ??
    gone.find(({ id, awaitedUntil }) => id !== room.maker && now >= awaitedUntil + SEAT_KEPT_MS)
  );
}

/** Why someone may not come in, if they may not. */
export function refuseEntry(room: Room, id: string, now: number): NoEntry | undefined {
  if (room.removed.includes(id)) return { code: "forbidden", detail: REMOVED };
  if (byId(room.members, id)) return undefined;
  if (room.closed && id !== room.maker) return { code: "forbidden", detail: CLOSED };
  if (room.members.length < MOST_PLAYERS || spareMember(room, now)) return undefined;
  return { code: "limit-reached", detail: `This room is full: it holds ${MOST_PLAYERS} players.` };
}

function seat(room: Room, member: Member, now: number): Member[] {
  if (byId(room.members, member.id)) return withChange(room.members, member.id, member);
  const spare = room.members.length === MOST_PLAYERS && spareMember(room, now);
  return [...room.members.filter((other) => other !== spare), member];
}

function attend(match: Match, member: Member): Match {
  // A phone that was locked as the cards were dealt has until the end of the first move.
  const missedDeal = member.joinedAfter < match.number && !byId(match.players, member.id);
  const players =
    missedDeal && match.phase === "move" && match.index === 0
      ? [...match.players, dealIn(member)]
      : withChange(match.players, member.id, { attended: true });
  return { ...match, players };
}

export function join(room: Room, { id, name }: Person, now: number): Room | RoomRefusal {
  const refusal = refuseEntry(room, id, now);
  if (refusal) return refusal;
  const joinedAfter = byId(room.members, id)?.joinedAfter ?? room.match?.number ?? 0;
  const member: Member = { id, name, presence: "here", awaitedUntil: 0, joinedAfter };
  const joined = rename({ ...room, members: seat(room, member, now) }, id, name);
  const match = runningMatch(joined);
  if (match) {
    const wasEmpty = !room.members.some(isHere);
    return { ...joined, match: attend(wasEmpty ? resume(match, now) : match, member) };
  }
  // The host's minute begins once there is anyone to play with.
  const wasShort = room.members.filter(isPresent).length < FEWEST_PLAYERS;
  return wasShort ? waitForHost(joined, now) : joined;
}

function rename(room: Room, id: string, name: string): Room {
  const renamed = (match: Match | null): Match | null =>
    match && { ...match, players: withChange(match.players, id, { name }) };
  const members = withChange(room.members, id, { name });
  return { ...room, members, match: renamed(room.match), previous: renamed(room.previous) };
}

export function drop(room: Room, id: string, onPurpose: boolean, now: number): Room {
  if (byId(room.members, id)?.presence !== "here") return room;
  const change: Partial<Member> = onPurpose
    ? { presence: "left" }
    : { presence: "awaited", awaitedUntil: now + AWAITED_MS };
  return { ...room, members: withChange(room.members, id, change) };
}

/** Drops whoever is thought to be here but is not among the connected. */
export function keepOnly(room: Room, connected: readonly (string | null)[], now: number): Room {
  const lost = room.members.filter(({ id }) => !connected.includes(id));
  return lost.reduce((left, { id }) => drop(left, id, false, now), room);
}

export function stopAwaiting(room: Room, now: number): Room {
  const isOverdue = (one: Member): boolean => one.presence === "awaited" && one.awaitedUntil <= now;
  if (!room.members.some(isOverdue)) return room;
  const members = room.members.map(
    (member): Member => (isOverdue(member) ? { ...member, presence: "away" } : member),
  );
  return { ...room, members };
}

/** Stops waiting for the players who are not connected, until they return. */
export function goOnWithoutTheAway(room: Room): Room {
  const players = runningMatch(room)?.players ?? [];
  const members = room.members.map((member): Member => {
    const isAway = !isHere(member) && isWaitedFor(member) && byId(players, member.id);
    return isAway ? { ...member, presence: "absent" } : member;
  });
  return { ...room, members };
}

/** Takes someone out of the room and of any game being played. A finished game keeps their row. */
function unseat(room: Room, id: string): Room {
  const isOther = (person: Person): boolean => person.id !== id;
  const running = runningMatch(room);
  const match = running ? { ...running, players: running.players.filter(isOther) } : room.match;
  return { ...room, members: room.members.filter(isOther), match };
}

export function remove(room: Room, id: string): Room {
  return byId(room.members, id) ? { ...unseat(room, id), removed: [...room.removed, id] } : room;
}

/** For a player who has deleted their account. */
export function forget(room: Room, id: string): Room {
  return rename(unseat(room, id), id, DELETED_NAME);
}
