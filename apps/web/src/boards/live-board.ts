import { type Entry, entriesWith, standingOn } from "@wordhand/engine";
import type { DayBoard } from "@wordhand/worker/api";
import { type Accessor, createMemo } from "solid-js";
import { type GameDay, nameOf } from "../daily/deals.ts";
import { api } from "../server/api.ts";
import { me } from "../server/identity.ts";
import { createQuery, type Query } from "../server/query.ts";

export interface Place {
  score: number;
  rank: number;
  players: number;
}

/** A day's board, with the player's own latest result in it before the server's copy has it. */
export interface LiveBoard {
  query: Query<DayBoard>;
  entries: Accessor<Entry[]>;
  place: Accessor<Place | undefined>;
}

export function createLiveBoard(
  on: Accessor<GameDay>,
  best: Accessor<number | undefined>,
): LiveBoard {
  const query = createQuery(
    () => `/daily/${nameOf(on())}/leaderboard`,
    (path) => api<DayBoard>("GET", path),
    { poll: (board) => !board.final, stamp: best },
  );
  const view = createMemo(() => {
    const [board, player, score] = [query.data(), me(), best()];
    if (!board || !player || score === undefined) return { entries: board?.entries ?? [] };
    return {
      entries: entriesWith(board, { player, score }),
      place: { score, ...standingOn(board, { id: player.id, best: score }) },
    };
  });
  return { query, entries: () => view().entries, place: () => view().place };
}
