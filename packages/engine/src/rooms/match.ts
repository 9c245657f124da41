/** One game in a room: dealing it, taking moves, and going from each phase to the next. */
import { isRefusal } from "../core/game.ts";
import { positionAfter } from "../core/replay.ts";
import { type AnyMove, GAMES } from "../games/index.ts";
import {
  byId,
  type Contestant,
  FEWEST_PLAYERS,
  isHere,
  isPaused,
  isPresent,
  isWaitedFor,
  type Match,
  type Member,
  placeOf,
  REVEAL_MS,
  type Room,
  type RoomRefusal,
  runningMatch,
  type Settings,
  type Surroundings,
  waitForHost,
  withChange,
} from "./room.ts";

/** The least that a move has left when someone returns to an empty room, for the others to follow. */
export const RESUME_MS = 20_000;

/** A move, what is on the table so far (`draft`), or a table to be taken as at the deadline (`finish`). */
export interface Offer {
  readonly type: "move" | "draft" | "finish";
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

export function dealIn(member: Member): Contestant {
  const { id, name } = member;
  return { id, name, moves: [], draft: null, score: 0, ready: false, attended: isHere(member) };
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
  return { ...room, match, previous: room.match };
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
  const game = GAMES[match.game];
  const meant = type === "move" ? move : game.live.atDeadline(index, move);
  const made = player.moves[index];
  if (made && (type === "draft" || isSameMove(match, made, meant))) return room;
  if (made) return outOfOrder("That move came too late: yours has already been made.");
  if (match.phase !== "move" || index !== match.index) return outOfOrder("That move is not open.");

  const used = Math.max(0, moveMs(match, index) - (match.deadline - around.now));
  const judged = game.live.timed(meant, used);
  const before = positionAfter(game, match.deal, player.moves);
  const after = game.play(before, judged, around.list(match.dictionary, "words"));
  if (isRefusal(after)) return after;
  const change =
    type === "draft" ? { draft: move } : { moves: [...player.moves, judged], draft: null };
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

function reveal(room: Room, match: Match, now: number): Room {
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
  const members = room.members.map((member): Member => {
    const isAbsent = isWaitedFor(member) && byId(players, member.id)?.attended === false;
    return isAbsent ? { ...member, presence: "absent" } : member;
  });
  const deadline = now + REVEAL_MS;
  return { ...room, members, match: { ...match, players, phase: "reveal", deadline } };
}

function openMove(room: Room, match: Match, index: number, now: number): Room {
  const here = room.members.filter(isHere);
  const players = match.players.map((one) => ({ ...one, attended: !!byId(here, one.id) }));
  const deadline = now + moveMs(match, index);
  return { ...room, match: { ...match, players, phase: "move", index, deadline } };
}

function finish(room: Room, match: Match, index: number): Room {
  const wins = { ...room.wins };
  for (const { id, score } of match.players) {
    if (placeOf(score, match.players) === 1) wins[id] = (wins[id] ?? 0) + 1;
  }
  return { ...room, wins, match: { ...match, phase: "over", index } };
}

/**
 * The game as it is taken up by the first to return to an empty room. A move that has not quite run
 * out is given the time too, or the others could lose theirs by coming back a moment later.
 */
export function resume(match: Match, now: number): Match {
  if (match.phase === "move")
    return { ...match, deadline: Math.max(match.deadline, now + RESUME_MS) };
  return now < match.deadline ? match : { ...match, deadline: now + REVEAL_MS };
}

/** Ends the phase if its time is up or nobody is left to wait for. The next is timed from now. */
export function advance(room: Room, now: number): Room {
  const match = runningMatch(room);
  if (!match || isPaused(room, now)) return room;
  const waitedFor = room.members
    .filter(isWaitedFor)
    .flatMap(({ id }) => byId(match.players, id) ?? []);
  const isAllDone = waitedFor.length > 0 && waitedFor.every((player) => isDone(match, player));
  if (now < match.deadline && !isAllDone) return room;
  if (match.phase === "move") return reveal(room, match, now);

  const index = match.index + 1;
  return index === GAMES[match.game].live.moves
    ? waitForHost(finish(room, match, index), now)
    : openMove(room, match, index, now);
}
