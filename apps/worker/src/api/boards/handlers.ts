/** Public boards. */

import { BOARD_SIZE, dayAt, entriesWith, placeOn, RATED_GAME } from "@wordhand/engine";
import type { Division } from "@wordhand/engine/divisions";
import { type Week, weekOf } from "@wordhand/engine/leagues";
import { type BoardId, firstTryBoard, weekBoard } from "../../rpc/board-kinds.ts";
import type { GameDay } from "../../rpc/shapes/days.ts";
import { listing } from "../../rpc/shards.ts";
import type { OwnBoard, WeekBoard } from "../contract/boards.ts";
import { requireDeal } from "../deals/find.ts";
import { Problem } from "../http/problem.ts";
import type { Handlers, RouteContext } from "../http/routes.ts";
import { callerToken, withToken } from "../http/session.ts";
import { resultOfEntry } from "../shares/results.ts";
import { recentBoard } from "./cache.ts";

/** The caller's row comes from their shard, so that a new result shows at once. */
async function withOwnRow(c: RouteContext, id: BoardId): Promise<OwnBoard> {
  const [{ board }, own] = await Promise.all([
    recentBoard(c, id),
    withToken(c, callerToken(c), (shard, token) => shard.ownRow(token, id)),
  ]);
  if (!own) return { ...board, own };
  const { rank, players } = placeOn(board, { id: own.player.id, best: own.score });
  const entries = entriesWith(board, own).slice(0, BOARD_SIZE);
  return { ...board, players, entries, own: { rank, ...own } };
}

async function divisionBoard(
  c: RouteContext,
  id: GameDay & { division: Division },
): Promise<OwnBoard> {
  if (id.game !== RATED_GAME) throw new Problem("not-found", "This game has no divisions.");
  await requireDeal(c.env, id);
  return withOwnRow(c, id);
}

export function requireWeek(week: Week, firstWeek: Week): void {
  const thisWeek = weekOf(dayAt(Date.now()));
  if (week < firstWeek || week > thisWeek) {
    const detail = `There are tables for the weeks from ${firstWeek} to ${thisWeek}.`;
    throw new Problem("not-found", detail);
  }
}

async function theLeague(c: RouteContext, week: Week): Promise<WeekBoard> {
  const firstWeek = weekOf((await listing(c.env)).launchDay);
  requireWeek(week, firstWeek);
  return { ...(await withOwnRow(c, weekBoard(week))), week, firstWeek };
}

export const boardHandlers = {
  "GET /daily/{game}/{day}/leaderboard": async (c, { params }) =>
    (await recentBoard(c, await requireDeal(c.env, params))).board,
  "GET /daily/{game}/{day}/leaderboard/{player}": async (c, { params: { player, ...on } }) => {
    const board = await withOwnRow(c, await requireDeal(c.env, on));
    return resultOfEntry(c.env, on, { player, board });
  },
  "GET /daily/{game}/{day}/first-tries": async (c, { params }) =>
    (await recentBoard(c, firstTryBoard(await requireDeal(c.env, params)))).board,
  "GET /daily/{game}/{day}/first-tries/{player}": async (c, { params: { player, ...on } }) => {
    const board = await withOwnRow(c, firstTryBoard(await requireDeal(c.env, on)));
    return resultOfEntry(c.env, on, { player, board, which: "first" });
  },
  "GET /daily/{game}/{day}/divisions/{division}": (c, { params }) => divisionBoard(c, params),
  "GET /daily/{game}/{day}/divisions/{division}/{player}": async (
    c,
    { params: { player, ...on } },
  ) => resultOfEntry(c.env, on, { player, board: await divisionBoard(c, on) }),
  "GET /weeks/{week}/leaderboard": (c, { params }) => theLeague(c, params.week),
} satisfies Partial<Handlers>;
