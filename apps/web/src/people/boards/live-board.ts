import { type BoardEntry, entriesWith, standingOn } from "@wordhand/engine";
import type { CircleBoard, DayBoard } from "@wordhand/worker/api";
import { type Accessor, createMemo } from "solid-js";
import { type GameDay, nameOf } from "../../shared/games.ts";
import { api } from "../../shared/server/api.ts";
import { me } from "../../shared/server/identity.ts";
import { createQuery, type Query } from "../../shared/server/query.ts";

/** Whose scores a board lists, as the API's paths name them: `friends`, `divisions/pro` and so on. */
export type Among = string;

export const EVERYONE: Among = "leaderboard";

/** From an address, which could otherwise steer a request to any route. */
export function readAmong(given = ""): Among {
  return /^(friends|(divisions|leagues)\/[\w-]+)$/.test(given) ? given : EVERYONE;
}

type AnyBoard = DayBoard & Partial<Pick<CircleBoard, "own" | "waiting">>;

export interface Place {
  score: number;
  rank: number;
  players: number;
}

/** A day's board, with the player's own latest result in it before the server's copy has it. */
export interface LiveBoard {
  query: Query<AnyBoard>;
  among: Accessor<Among>;
  entries: Accessor<BoardEntry[]>;
  place: Accessor<Place | undefined>;
}

export function createLiveBoard(
  on: Accessor<GameDay>,
  best: Accessor<number | undefined>,
  among: Accessor<Among>,
): LiveBoard {
  const query = createQuery(
    () => `/daily/${nameOf(on())}/${among()}`,
    (path) => api<AnyBoard>("GET", path),
    { poll: (board) => !board.final, stamp: () => among() !== EVERYONE && best() },
  );
  const view = createMemo(() => {
    const [board, player] = [query.data(), me()];
    // Only the server knows whether, and by which attempt, the player counts on a smaller board.
    const score = among() === EVERYONE ? best() : board?.own?.score;
    if (!board || !player || score === undefined) return { entries: board?.entries ?? [] };
    return {
      entries: entriesWith(board, { player, score }),
      place: { score, ...standingOn(board, { id: player.id, best: score }) },
    };
  });
  return { query, among, entries: () => view().entries, place: () => view().place };
}
