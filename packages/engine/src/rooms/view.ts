/** What each person may know of a room. Nothing else of a room is ever sent. */
import { positionAfter } from "../core/replay.ts";
import { type AnyMove, type AnyState, GAMES, type LiveGameId } from "../games/index.ts";
import { isDone } from "./match.ts";
import { gameOf } from "./reducer.ts";
import {
  byId,
  type Contestant,
  hostOf,
  isPresent,
  type Match,
  type Person,
  type Room,
  runningMatch,
  type Settings,
  type Surroundings,
} from "./room.ts";

export interface SeenPerson extends Person {
  readonly connected: boolean;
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
  return { id, name, connected: !!member && isPresent(member), wins: member?.wins ?? 0 };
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
export function viewsOf(room: Room, around: Surroundings): (viewer: string | null) => RoomView {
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
