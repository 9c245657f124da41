/** The one way in which any board is read, and the shapes in which routes send it. */

import {
  type Board,
  type BoardScope,
  boardOf,
  type GroupScope,
  isClosed,
  isGroupScope,
  listingOf,
  type PlayerScore,
  RATED_GAME,
  rankOf,
  type Viewer,
  viewBoard,
  withViewer,
} from "@wordhand/engine";
import { type Scoring, weekOf } from "@wordhand/engine/leagues";
import type { Env } from "../../env.ts";
import { type BoardId, closeOfBoard, firstTryBoard, weekBoard } from "../../rpc/board-kinds.ts";
import type { Entrant, GameDay, MergedBoard } from "../../rpc/shapes/days.ts";
import type { Player } from "../../rpc/shapes/players.ts";
import { askShards, listing } from "../../rpc/shards.ts";
import type { DayBoard, OwnBoard, PrivateBoard, ShownBoard } from "../contract/boards.ts";
import type { SharedResult } from "../contract/shares.ts";
import { requireDeal } from "../deals/find.ts";
import { resultOn } from "../groups/day.ts";
import { readGroup, requireWeek } from "../groups/week.ts";
import { Problem } from "../http/problem.ts";
import type { RouteContext } from "../http/routes.ts";
import { callerConnections, callerToken, withToken } from "../http/session.ts";
import { resultOfEntry } from "../shares/results.ts";
import { recentBoard } from "./cache.ts";

type PublicScope = Exclude<BoardScope, GroupScope>;

interface Reading<Row extends PlayerScore = PlayerScore> {
  board: Board<Row>;
  final: boolean;
  /** Which of a player's attempts is behind their row. */
  which: Scoring["attempt"];
  viewer: Viewer;
  /** The others whom the viewer knows. */
  friends: Row[];
  /** In a group, those who have no score. */
  waiting: Player[];
}

/** Refuses a board that does not exist, so that no request can conjure its object. */
async function requireBoard(env: Env, on: GameDay, scope: PublicScope): Promise<BoardId> {
  const { game, day } = on;
  if (game !== RATED_GAME && (scope.kind === "divisions" || scope.kind === "week")) {
    throw new Problem("not-found", "Only the Daily Challenge has divisions and The League.");
  }
  if (scope.kind === "week") {
    requireWeek(weekOf(day), weekOf((await listing(env)).launchDay));
    return weekBoard(weekOf(day));
  }
  await requireDeal(env, on);
  if (scope.kind === "first-tries") return firstTryBoard(on);
  return scope.kind === "divisions" ? { game, day, division: scope.division } : { game, day };
}

/** The rows of the caller and their friends, from their shards, so that a new result shows at once. */
async function ownPeopleOn(
  c: RouteContext,
  board: BoardId,
): Promise<Pick<Reading, "viewer" | "friends">> {
  const caller = await withToken(c, callerToken(c), (shard, token) => shard.entrant(token, board));
  if (!caller) return { viewer: { ids: [], rows: [] }, friends: [] };
  const entrants = (ids: string[]): Promise<Entrant[]> =>
    askShards(c.env, ids, (shard, some) => shard.entrants(some, board));
  const present = [caller, ...(await entrants(caller.friends))];
  // A merge takes a guest off every open board, and leaves them on the closed ones.
  const isOpen = Date.now() < closeOfBoard(board);
  const guests = isOpen ? [] : await entrants(present.flatMap(({ aliases }) => aliases));
  const ids = [caller.id, ...caller.aliases];
  const { own = [], others = [] } = Object.groupBy([...present, ...guests], ({ id }) =>
    ids.includes(id) ? "own" : "others",
  );
  return {
    viewer: { ids, rows: own.flatMap(({ row }) => row ?? []) },
    friends: others.flatMap(({ row, hidden }) => (row && !hidden ? row : [])),
  };
}

async function readPublic(c: RouteContext, on: GameDay, scope: PublicScope): Promise<Reading> {
  const id = await requireBoard(c.env, on, scope);
  const [{ board }, people] = await Promise.all([recentBoard(c, id), ownPeopleOn(c, id)]);
  const which = scope.kind === "first-tries" ? "first" : "best";
  return { board, final: board.final, which, waiting: [], ...people };
}

type MemberScore = Omit<PrivateBoard["entries"][number], "rank">;

async function readPrivate(
  c: RouteContext,
  { game, day }: GameDay,
  scope: GroupScope,
): Promise<Reading<MemberScore>> {
  const caller = await callerConnections(c);
  await requireDeal(c.env, { game, day });
  const { members, scoring } = await readGroup(c.env, caller, { game, day }, scope);
  const results = members.map((one) => ({ player: one.player, ...resultOn(one, day, scoring) }));
  const rows = results.flatMap(({ score, ...row }) => (score === null ? [] : { ...row, score }));
  const ids = [caller.player, ...caller.aliases];
  return {
    board: boardOf(rows),
    final: isClosed(day, Date.now()),
    which: scoring.attempt,
    viewer: { ids, rows: rows.filter(({ player }) => ids.includes(player.id)) },
    friends: rows,
    waiting: results.filter(({ score }) => score === null).map(({ player }) => player),
  };
}

function readBoard(c: RouteContext, on: GameDay, scope: BoardScope): Promise<Reading> {
  return isGroupScope(scope) ? readPrivate(c, on, scope) : readPublic(c, on, scope);
}

export async function shownBoard(
  c: RouteContext,
  on: GameDay,
  scope: BoardScope,
): Promise<ShownBoard> {
  const { board, viewer, friends, final, waiting } = await readBoard(c, on, scope);
  const { launchDay } = await listing(c.env);
  return { ...viewBoard(board, viewer, friends), final, waiting, launchDay };
}

/** The game behind a row that the caller can see, once its day has closed. */
export async function gameOnBoard(
  c: RouteContext,
  { player, ...on }: GameDay & { player: string },
  scope: BoardScope,
): Promise<SharedResult> {
  if (scope.kind === "week") throw new Problem("not-found", "A week's total is not one game.");
  const { board, viewer, friends, which } = await readBoard(c, on, scope);
  const row = [...board.top, ...viewer.rows, ...friends].find((one) => one.player.id === player);
  return resultOfEntry(c.env, on, row, which);
}

const listings = new WeakMap<MergedBoard, DayBoard>();

/** The same for everyone, so it asks no shard, and is made once for each refresh. */
export async function publicListing(
  c: RouteContext,
  on: GameDay,
  scope: PublicScope,
): Promise<DayBoard> {
  const { board } = await recentBoard(c, await requireBoard(c.env, on, scope));
  const listed = listings.get(board) ?? { ...listingOf(board), final: board.final };
  listings.set(board, listed);
  return listed;
}

function ownEntry({ rows }: Viewer, { histogram }: Board): OwnBoard["own"] {
  const [best] = boardOf(rows).top;
  return best ? { rank: rankOf(best.score, histogram), ...best } : null;
}

export async function ownListing(
  c: RouteContext,
  on: GameDay,
  scope: PublicScope,
): Promise<OwnBoard> {
  const { board: cached, viewer, final } = await readPublic(c, on, scope);
  const board = withViewer(cached, viewer);
  return { ...listingOf(board), final, own: ownEntry(viewer, board) };
}

export async function privateListing(
  c: RouteContext,
  on: GameDay,
  scope: GroupScope,
): Promise<PrivateBoard> {
  const { board, viewer, final, waiting } = await readPrivate(c, on, scope);
  return { ...listingOf(board, board.top.length), final, own: ownEntry(viewer, board), waiting };
}
