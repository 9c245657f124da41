import { type BoardEntry, entriesWith, standingOn } from "@wordhand/engine";
import type { Division } from "@wordhand/engine/divisions";
import type { DayBoard, PrivateBoard, SharedResult } from "@wordhand/worker/api";
import { type Accessor, createMemo, untrack } from "solid-js";
import { type GameDay, gameDayKey } from "../../shared/games.ts";
import { api } from "../../shared/server/api.ts";
import { me } from "../../shared/server/identity.ts";
import { createQuery, type Pace, type Query } from "../../shared/server/query.ts";

/** Whose scores a board lists, as `?among=` gives it: `friends`, `divisions/pro` and so on. */
export type BoardScope = string;

export const EVERYONE: BoardScope = "leaderboard";

/** Reads `?among=`. Anything unknown means everyone. */
export function readScope(given = ""): BoardScope {
  return /^(friends|(divisions|leagues)\/[\w-]+)$/.test(given) ? given : EVERYONE;
}

type AnyBoard = DayBoard & Partial<Pick<PrivateBoard, "own" | "waiting">>;

function fetchBoard(on: GameDay, scope: BoardScope): Promise<AnyBoard> {
  const [kind, id = ""] = scope.split("/");
  if (kind === "friends") return api("GET /daily/{game}/{day}/friends", on);
  if (kind === "leagues")
    return api("GET /daily/{game}/{day}/leagues/{league}", { ...on, league: id });
  if (kind !== "divisions") return api("GET /daily/{game}/{day}/leaderboard", on);
  return api("GET /daily/{game}/{day}/divisions/{division}", { ...on, division: id as Division });
}

/** The game that earned a player's place on a closed day's board. */
export function fetchBoardGame(
  on: GameDay & { player: string },
  scope: BoardScope,
): Promise<SharedResult> {
  const [kind, id = ""] = scope.split("/");
  if (kind === "friends") return api("GET /daily/{game}/{day}/friends/{player}", on);
  if (kind === "leagues")
    return api("GET /daily/{game}/{day}/leagues/{league}/{player}", { ...on, league: id });
  if (kind !== "divisions") return api("GET /daily/{game}/{day}/leaderboard/{player}", on);
  return api("GET /daily/{game}/{day}/divisions/{division}/{player}", {
    ...on,
    division: id as Division,
  });
}

export interface Place {
  score: number;
  rank: number;
  players: number;
}

/** A day's board, with the player's own latest result in it before the server's copy has it. */
export interface LiveBoard {
  query: Query<AnyBoard>;
  scope: Accessor<BoardScope>;
  entries: Accessor<BoardEntry[]>;
  place: Accessor<Place | undefined>;
}

export function createLiveBoard(
  on: Accessor<GameDay>,
  best: Accessor<number | undefined>,
  scope: Accessor<BoardScope>,
  pace?: Pace,
): LiveBoard {
  const query = createQuery(
    () => `${gameDayKey(on())}/${scope()}/${scope() === EVERYONE || me()?.id}`,
    () => untrack(() => fetchBoard(on(), scope())),
    { pace, poll: (board) => !board.final, stamp: () => scope() !== EVERYONE && best() },
  );
  const view = createMemo(() => {
    const [board, player] = [query.data(), me()];
    // Only the server knows whether, and by which attempt, the player counts on a smaller board.
    const score = scope() === EVERYONE ? best() : board?.own?.score;
    if (!board || !player || score === undefined) return { entries: board?.entries ?? [] };
    return {
      entries: entriesWith(board, { player, score }),
      place: { score, ...standingOn(board, { id: player.id, best: score }) },
    };
  });
  return { query, scope, entries: () => view().entries, place: () => view().place };
}
