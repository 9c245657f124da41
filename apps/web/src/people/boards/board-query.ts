import { type BoardScope, scopeName } from "@wordhand/engine";
import type { ShownBoard } from "@wordhand/worker/api";
import type { Accessor } from "solid-js";
import { type GameDay, gameDayKey } from "../../shared/games.ts";
import { createOwnQuery } from "../../shared/server/api-query.ts";
import type { Query } from "../../shared/server/query.ts";
import { lastAnswered } from "../../shared/storage/finished-attempts.ts";

/** The server's own copy of a board is no fresher than this. */
const FRESH_MS = 5000;

export interface BoardOf {
  on: GameDay;
  scope: BoardScope;
}

/** A board, ready to draw. One that is watched is asked for again until it is final. */
export function createBoardQuery(of: Accessor<BoardOf>, isWatched: boolean): Query<ShownBoard> {
  return createOwnQuery(
    "GET /boards/{game}/{day}",
    () => ({ game: of().on.game, day: of().on.day, query: { among: scopeName(of().scope) } }),
    {
      poll: ({ final }) => isWatched && !final,
      pace: "steady",
      stamp: lastAnswered,
      freshMs: FRESH_MS,
    },
  );
}

export function boardPath({ on, scope }: BoardOf): string {
  return `/boards/${gameDayKey(on)}?among=${scopeName(scope)}`;
}

/** Where a player's game on a closed day can be watched. */
export function replayPath({ on, scope }: BoardOf, player: string): string {
  return `/boards/${gameDayKey(on)}/${player}?among=${scopeName(scope)}`;
}
