/** Who is in a room: coming, going and being removed. */
import { dealIn } from "./match.ts";
import {
  byId,
  isPresent,
  type Member,
  MOST_PLAYERS,
  type Person,
  type Room,
  type RoomRefusal,
  runningMatch,
  type Settings,
  withChange,
} from "./room.ts";

/** Long enough for a reload, or for every browser to reconnect after a deploy. */
export const AWAITED_MS = 6000;
/** How long whoever made a room stays its host without coming to it. */
const FOUNDER_AWAITED_MS = 60_000;

export const REMOVED = "The host has removed you from this room.";

type NoEntry = RoomRefusal & { readonly code: "forbidden" | "limit-reached" };

export function newRoom(code: string, settings: Settings, host: Person, now: number): Room {
  const awaitedUntil = now + FOUNDER_AWAITED_MS;
  const founder: Member = { ...host, presence: "awaited", awaitedUntil, joinedAfter: 0, wins: 0 };
  return { code, settings, members: [founder], removed: [], match: null };
}

/** Someone whose place a newcomer may take: they have gone, and are in no game. */
function spareMember(room: Room): Member | undefined {
  const playing = runningMatch(room)?.players ?? [];
  const gone = room.members.filter((member) => !isPresent(member) && !byId(playing, member.id));
  return gone.find(({ presence }) => presence === "left") ?? gone[0];
}

/** Why someone may not come in, if they may not. */
export function refuseEntry(room: Room, id: string): NoEntry | undefined {
  if (room.removed.includes(id)) return { code: "forbidden", detail: REMOVED };
  if (room.members.length < MOST_PLAYERS || byId(room.members, id) || spareMember(room)) return;
  return { code: "limit-reached", detail: `This room is full: it holds ${MOST_PLAYERS} players.` };
}

export function join(room: Room, { id, name }: Person): Room | RoomRefusal {
  const refusal = refuseEntry(room, id);
  if (refusal) return refusal;
  const { match } = room;
  const known = byId(room.members, id);
  if (!known) {
    const spare = room.members.length === MOST_PLAYERS && spareMember(room);
    const joinedAfter = match?.number ?? 0;
    const member: Member = { id, name, presence: "here", awaitedUntil: 0, joinedAfter, wins: 0 };
    return { ...room, members: [...room.members.filter((other) => other !== spare), member] };
  }
  const members = withChange(room.members, id, { name, presence: "here" });
  if (!match) return { ...room, members };
  // A phone that was locked as the cards were dealt has until the end of the first move.
  const missedDeal = known.joinedAfter < match.number && !byId(match.players, id);
  const players =
    missedDeal && match.phase === "move" && match.index === 0
      ? [...match.players, dealIn({ id, name })]
      : withChange(match.players, id, { name });
  return { ...room, members, match: { ...match, players } };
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

/** Takes someone out of the room and of any game being played, for good. */
export function remove(room: Room, id: string): Room {
  if (!byId(room.members, id)) return room;
  const isOther = (person: Person): boolean => person.id !== id;
  const running = runningMatch(room);
  return {
    ...room,
    members: room.members.filter(isOther),
    removed: [...room.removed, id],
    match: running ? { ...running, players: running.players.filter(isOther) } : room.match,
  };
}
