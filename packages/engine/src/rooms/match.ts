/** One game in a room: dealing it, taking moves, and going from each phase to the next. */
import { isRefusal } from "../core/game.ts";
import { positionAfter } from "../core/replay.ts";
import { type AnyMove, GAMES } from "../games/index.ts";
import {
  byId,
  type Contestant,
  FEWEST_PLAYERS,
  isPresent,
  type Match,
  type Person,
  placeOf,
  REVEAL_MS,
  type Room,
  type RoomRefusal,
  runningMatch,
  type Settings,
  type Surroundings,
  withChange,
} from "./room.ts";

/** A move, or with `draft` what is on the table so far. */
export interface Offer {
  readonly type: "move" | "draft";
  readonly index: number;
  readonly move: AnyMove;
  /** The game that it is for, which keeps one that was long delayed out of a rematch. */
  readonly number?: number;
}

export function outOfOrder(detail: string): RoomRefusal {
  return { code: "out-of-order", detail };
}

function moveMs({ game, roundSeconds }: Settings, index: number): number {
  return GAMES[game].live.moveMs(index, roundSeconds * 1000);
}

export function dealIn({ id, name }: Person): Contestant {
  return { id, name, moves: [], draft: null, score: 0, ready: false };
}

export function start(room: Room, around: Surroundings): Room | RoomRefusal {
  if (runningMatch(room)) return outOfOrder("A game is already being played.");
  const players = room.members.filter(isPresent).map(dealIn);
  if (players.length < FEWEST_PLAYERS) return outOfOrder("A game needs at least two players.");
  const { dictionary, random, now } = around;
  const match: Match = {
    ...room.settings,
    number: (room.match?.number ?? 0) + 1,
    dictionary,
    deal: GAMES[room.settings.game].deal(
      random,
      around.list(dictionary, "everyday"),
      around.list(dictionary, "crown"),
    ),
    players,
    phase: "move",
    index: 0,
    deadline: now + moveMs(room.settings, 0),
  };
  return { ...room, match };
}

function withPlayer(room: Room, match: Match, id: string, change: Partial<Contestant>): Room {
  return { ...room, match: { ...match, players: withChange(match.players, id, change) } };
}

function isSameMove({ game }: Match, one: AnyMove, other: AnyMove): boolean {
  const untimed = (move: AnyMove): string => JSON.stringify(GAMES[game].live.timed(move, 0));
  return untimed(one) === untimed(other);
}

export function offer(
  room: Room,
  id: string,
  { type, index, move, number }: Offer,
  around: Surroundings,
): Room | RoomRefusal {
  const { match } = room;
  if (!match) return outOfOrder("The game has not started.");
  const player = byId(match.players, id);
  if (!player) return outOfOrder("You are watching this game, and will play in the next.");
  if (number !== undefined && number !== match.number) return outOfOrder("That game is over.");
  const made = player.moves[index];
  if (made && (type === "draft" || isSameMove(match, made, move))) return room;
  if (made) return outOfOrder("That move came too late: yours has already been made.");
  if (match.phase !== "move" || index !== match.index) return outOfOrder("That move is not open.");

  const game = GAMES[match.game];
  const used = Math.max(0, moveMs(match, index) - (match.deadline - around.now));
  const judged = game.live.timed(type === "move" ? move : game.live.atDeadline(index, move), used);
  const before = positionAfter(game, match.deal, player.moves);
  const after = game.play(before, judged, around.list(match.dictionary, "words"));
  if (isRefusal(after)) return after;
  const change =
    type === "move" ? { moves: [...player.moves, judged], draft: null } : { draft: move };
  return withPlayer(room, match, id, change);
}

export function markReady(room: Room, id: string, index: number): Room {
  const { match } = room;
  const isShowing = match?.phase === "reveal" && match.index === index;
  if (!isShowing || byId(match.players, id)?.ready !== false) return room;
  return withPlayer(room, match, id, { ready: true });
}

/** Whether a player has done what this phase waits for. */
export function isDone({ phase, index }: Match, player: Contestant): boolean {
  return phase === "reveal" ? player.ready : player.moves.length > index;
}

function reveal(match: Match, now: number): Match {
  const game = GAMES[match.game];
  const { index, deal } = match;
  const players = match.players.map((player) => {
    const move =
      player.moves[index] ??
      game.live.timed(game.live.atDeadline(index, player.draft), moveMs(match, index));
    const moves = [...player.moves.slice(0, index), move];
    const { score } = positionAfter(game, deal, moves);
    return { ...player, moves, draft: null, score, ready: false };
  });
  return { ...match, players, phase: "reveal", deadline: now + REVEAL_MS };
}

function finish(room: Room, match: Match): Room {
  const winners = match.players.filter(({ score }) => placeOf(score, match.players) === 1);
  const members = room.members.map((member) =>
    byId(winners, member.id) ? { ...member, wins: member.wins + 1 } : member,
  );
  return { ...room, members, match: { ...match, phase: "over" } };
}

/**
 * Ends the phase if its time is up or nobody is left to wait for. The next is timed from now, so a
 * server that was down for an hour has cost its players one move and not the game.
 */
export function advance(room: Room, now: number): Room {
  const match = runningMatch(room);
  if (!match) return room;
  const present = room.members.filter(isPresent).flatMap(({ id }) => byId(match.players, id) ?? []);
  const isAllDone = present.length > 0 && present.every((player) => isDone(match, player));
  if (now < match.deadline && !isAllDone) return room;
  if (match.phase === "move") return { ...room, match: reveal(match, now) };

  const index = match.index + 1;
  if (index === GAMES[match.game].live.moves) return finish(room, { ...match, index });
  const deadline = now + moveMs(match, index);
  return { ...room, match: { ...match, phase: "move", index, deadline } };
}
