/** What each person may know of a room. Nothing else of a room is ever sent. */
import { positionAfter } from "../core/replay.ts";
import { type AnyMove, type AnyState, GAMES, type LiveGameId } from "../games/index.ts";
import { toldApart } from "../names/namesakes.ts";
import { isDone } from "./match.ts";
import { canAnyoneStart, gameOf } from "./reducer.ts";
import {
  byId,
  type Contestant,
  hostOf,
  isPaused,
  isPresent,
  isWaitedFor,
  type Match,
  type Person,
  type Room,
  runningMatch,
  type Settings,
  type Surroundings,
} from "./room.ts";

export interface SeenPerson extends Person {
  readonly connected: boolean;
  /** Whether a move waits for them. */
  readonly waitedFor: boolean;
  /** Whether they have left the room, or been removed. */
  readonly gone: boolean;
  readonly wins: number;
}

export interface SeenPlayer extends SeenPerson {
  /** As of the last reveal. */
  readonly score: number;
  readonly moved: boolean;
  /** Whether they have seen enough of this reveal. */
  readonly ready: boolean;
  /** What is on show, with rude words masked: a reveal's one move, or all of a finished game. */
  readonly steps: AnyState["steps"];
}

export interface RoomView {
  readonly type: "state";
  readonly code: string;
  readonly phase: "lobby" | Match["phase"];
  readonly index: number;
  /** Until this phase ends, and 0 if it has no end. It is no time of day, so any clock can show it. */
  readonly remainingMs: number;
  /** Counts the room's games, from 0 in the lobby. */
  readonly number: number;
  readonly game: LiveGameId;
  readonly dictionary: string;
  /** As in a replay, less the markets or sets not yet opened. */
  readonly deal: object | null;
  /** For the next game. */
  readonly settings: Settings;
  readonly host: string | null;
  readonly maker: string;
  /** Whether newcomers are turned away. */
  readonly closed: boolean;
  /** Whether the host has kept everyone waiting for so long that anyone may start. */
  readonly anyoneCanStart: boolean;
  /** Whether the game waits for someone to come back. */
  readonly paused: boolean;
  readonly players: readonly SeenPlayer[];
  /** Those who are waiting for the next game. */
  readonly watchers: readonly SeenPerson[];
  /** The viewer's own secrets, which a shared screen has none of. */
  readonly you: {
    readonly id: string;
    readonly moves: readonly AnyMove[];
    readonly draft: AnyMove | null;
  } | null;
}

function seenPerson(room: Room, { id, name }: Person): SeenPerson {
  const member = byId(room.members, id);
  return {
    id,
    name,
    connected: !!member && isPresent(member),
    waitedFor: !!member && isWaitedFor(member),
    gone: !member || member.presence === "left",
    wins: room.wins[id] ?? 0,
  };
}

/** Namesakes are numbered in the order that they came, and those with no seat any more come last. */
function withNamesToldApart(room: Room): Room {
  const { members, match } = room;
  const unseated = match?.players.filter(({ id }) => !byId(members, id)) ?? [];
  const names = toldApart<Person>([...members, ...unseated]);
  const named = <T extends Person>(one: T): T => ({
    ...one,
    name: byId(names, one.id)?.name ?? one.name,
  });
  return {
    ...room,
    members: members.map(named),
    match: match && { ...match, players: match.players.map(named) },
  };
}

function stepsOnShow(match: Match, player: Contestant, around: Surroundings): AnyState["steps"] {
  if (match.phase === "move") return [];
  const game = GAMES[match.game];
  const { steps } = positionAfter(game, match.deal, player.moves);
  const shown = match.phase === "reveal" ? steps.slice(-1) : steps;
  return game.mask(shown, around.list(match.dictionary, "masked"));
}

function seenPlayer(
  room: Room,
  match: Match,
  player: Contestant,
  around: Surroundings,
): SeenPlayer {
  return {
    ...seenPerson(room, player),
    score: player.score,
    moved: match.phase !== "move" || isDone(match, player),
    ready: match.phase === "reveal" && isDone(match, player),
    steps: stepsOnShow(match, player, around),
  };
}

/**
 * The room as each viewer may see it, where `null` is a shared screen. All but `you` is the same for
 * everyone, and is worked out once.
 */
export function viewsOf(stored: Room, around: Surroundings): (viewer: string | null) => RoomView {
  const room = withNamesToldApart(stored);
  const { code, settings, match } = room;
  const others = room.members
    .filter(({ id, presence }) => presence !== "left" && !byId(match?.players ?? [], id))
    .map((member) => seenPerson(room, member));
  const shared = {
    type: "state",
    code,
    phase: match?.phase ?? "lobby",
    index: match?.index ?? 0,
    remainingMs: Math.max(0, (runningMatch(room)?.deadline ?? 0) - around.now),
    number: match?.number ?? 0,
    game: gameOf(room),
    dictionary: match?.dictionary ?? around.dictionary,
    deal: match && GAMES[match.game].live.openedBy(match.deal, match.index),
    settings,
    host: hostOf(room),
    maker: room.maker,
    closed: room.closed,
    anyoneCanStart: canAnyoneStart(room),
    paused: isPaused(room, around.now),
    players: match
      ? match.players.map((player) => seenPlayer(room, match, player, around))
      : others.map((person) => ({ ...person, score: 0, moved: false, ready: false, steps: [] })),
    watchers: match ? others : [],
  } as const;

  return (viewer) => {
    const { moves = [], draft = null } = byId(match?.players ?? [], viewer) ?? {};
    return { ...shared, you: viewer === null ? null : { id: viewer, moves, draft } };
  };
}

/** The game before this one as it ended, if there was one. */
export function previousView(
  room: Room,
  around: Surroundings,
  viewer: string | null,
): RoomView | null {
  return room.previous && viewsOf({ ...room, match: room.previous }, around)(viewer);
}
