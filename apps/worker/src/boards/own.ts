/** Public boards, with the caller's own row. */
import { BOARD_SIZE, dayAt, entriesWith, RATED_GAME, standingOn } from "@wordhand/engine";
import type { Division } from "@wordhand/engine/divisions";
import { type Week, weekOf } from "@wordhand/engine/leagues";
import { requireDeal } from "../deals/find.ts";
import type { GameDay } from "../deals/schema.ts";
import { Problem } from "../http/problem.ts";
import type { RouteContext } from "../http/routes.ts";
import { callerToken, withToken } from "../players/session.ts";
import { listing } from "../shards/locate.ts";
import { type BoardId, weekBoard } from "./id.ts";
import { recentBoard } from "./recent.ts";
import type { OwnBoard, WeekBoard } from "./schema.ts";

/** The caller's row comes from their shard, so that a new result shows at once. */
async function withOwnRow(c: RouteContext, id: BoardId): Promise<OwnBoard> {
  const [{ board }, own] = await Promise.all([
    recentBoard(c, id),
    withToken(c, callerToken(c), (shard, token) => shard.ownRow(token, id)),
  ]);
  if (!own) return { ...board, own };
  const { rank, players } = standingOn(board, { id: own.player.id, best: own.score });
  const entries = entriesWith(board, own).slice(0, BOARD_SIZE);
  return { ...board, players, entries, own: { rank, ...own } };
}

export async function divisionBoard(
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

export async function theLeague(c: RouteContext, week: Week): Promise<WeekBoard> {
  const firstWeek = weekOf((await listing(c.env)).launchDay);
  requireWeek(week, firstWeek);
  return { ...(await withOwnRow(c, weekBoard(week))), week, firstWeek };
}
