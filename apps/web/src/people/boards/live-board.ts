import type { PlayerScore } from "@wordhand/engine";
import type { Division } from "@wordhand/engine/divisions";
import type { DayBoard, PrivateBoard, SharedResult } from "@wordhand/worker/api";
import { type Accessor, createMemo, untrack } from "solid-js";
import { type GameDay, gameDayKey } from "../../shared/games.ts";
import { api } from "../../shared/server/api.ts";
import { createOwnQuery } from "../../shared/server/api-query.ts";
import { me, profile } from "../../shared/server/identity.ts";
import { createQuery, type Pace, type Query } from "../../shared/server/query.ts";
import { listedOn, type ShownBoard, showBoard } from "./score-lines.ts";

/** Whose scores a board lists, as `?among=` gives it: `friends`, `divisions/pro` and so on. */
export type BoardScope = string;

export const FIRST_TRIES = "first-tries";
export const BEST_SCORES = "leaderboard";

/** Whether it is one of the two boards that list everyone. */
export function isEveryone(scope: BoardScope): scope is typeof FIRST_TRIES | typeof BEST_SCORES {
  return scope === FIRST_TRIES || scope === BEST_SCORES;
}

/** Reads `?among=`. */
export function readScope(given = ""): BoardScope | undefined {
  const isKnown = isEveryone(given) || /^(friends|(divisions|leagues)\/[\w-]+)$/.test(given);
  return isKnown ? given : undefined;
}

type AnyBoard = DayBoard & Partial<Pick<PrivateBoard, "own" | "waiting">>;

function fetchBoard(on: GameDay, scope: BoardScope): Promise<AnyBoard> {
  const [kind, id = ""] = scope.split("/");
  if (kind === FIRST_TRIES) return api("GET /daily/{game}/{day}/first-tries", on);
  if (kind === "friends") return api("GET /daily/{game}/{day}/friends", on);
  if (kind === "leagues")
    return api("GET /daily/{game}/{day}/leagues/{league}", { ...on, league: id });
  if (kind !== "divisions") return api("GET /daily/{game}/{day}/leaderboard", on);
  return api("GET /daily/{game}/{day}/divisions/{division}", { ...on, division: id as Division });
}

/** Where a player's game on a closed day can be watched. */
export function replayPath(on: GameDay, player: string, scope: BoardScope): string {
  return `/boards/${gameDayKey(on)}/${player}${scope === BEST_SCORES ? "" : `?among=${scope}`}`;
}

/** The game that earned a player's place on a closed day's board. */
export function fetchBoardGame(
  on: GameDay & { player: string },
  scope: BoardScope,
): Promise<SharedResult> {
  const [kind, id = ""] = scope.split("/");
  if (kind === FIRST_TRIES) return api("GET /daily/{game}/{day}/first-tries/{player}", on);
  if (kind === "friends") return api("GET /daily/{game}/{day}/friends/{player}", on);
  if (kind === "leagues")
    return api("GET /daily/{game}/{day}/leagues/{league}/{player}", { ...on, league: id });
  if (kind !== "divisions") return api("GET /daily/{game}/{day}/leaderboard/{player}", on);
  return api("GET /daily/{game}/{day}/divisions/{division}/{player}", {
    ...on,
    division: id as Division,
  });
}

/** The player's ranked scores on a deal. */
export interface OwnScores {
  best: number | undefined;
  /** Null if the first try was given up. */
  first: number | null | undefined;
}

export interface BoardSource {
  on: GameDay;
  own: OwnScores;
  scope: BoardScope;
  pace?: Pace;
}

/** A day's board, with the player's own latest result in it before the server's copy has it. */
export interface LiveBoard {
  query: Query<AnyBoard>;
  shown: Accessor<ShownBoard | undefined>;
  isFriend(player: string): boolean;
  /** Where a player's game can be watched, if it can. */
  replayOf(player: string): string | undefined;
}

export function createLiveBoard(source: BoardSource): LiveBoard {
  const query = createQuery(
    () => `${gameDayKey(source.on)}/${source.scope}/${isEveryone(source.scope) || me()?.id}`,
    () => untrack(() => fetchBoard(source.on, source.scope)),
    {
      pace: untrack(() => source.pace),
      poll: (board) => !board.final,
      stamp: () => !isEveryone(source.scope) && source.own.best,
    },
  );
  // A board names three players of each score, and the player's friends may not be among them.
  const amongFriends = createOwnQuery(
    "GET /daily/{game}/{day}/friends",
    () =>
      profile()?.connections?.friends ? { game: source.on.game, day: source.on.day } : undefined,
    { pace: "slow", poll: (board) => !board.final },
  );
  const listed = createMemo(() => {
    const board = query.data();
    return board ? listedOn(board) : new Map<string, PlayerScore>();
  });
  const friends = (): PlayerScore[] =>
    (amongFriends.data()?.entries ?? []).flatMap(({ player, score: best, firstTryScore }) => {
      const scores: Record<BoardScope, number | null> = {
        [FIRST_TRIES]: firstTryScore,
        [BEST_SCORES]: best,
      };
      const score = scores[source.scope] ?? listed().get(player.id)?.score;
      return score === undefined ? [] : { player, score };
    });

  function viewer(board: AnyBoard): PlayerScore | undefined {
    const player = me();
    if (!player) return undefined;
    // Only the server knows whether, and by which attempt, the player counts on a smaller board.
    if (!isEveryone(source.scope)) return board.own ?? undefined;
    const score = source.scope === FIRST_TRIES ? source.own.first : source.own.best;
    return typeof score === "number" ? { player, score } : listed().get(player.id);
  }

  const shown = createMemo(() => {
    const board = query.data();
    if (!board) return undefined;
    const grouped = showBoard(board, viewer(board), friends());
    if (!board.waiting) return grouped;
    // Among one's own people, everyone has a line.
    const lines = board.entries.map((entry) => ({ ...entry, players: 1, named: [entry.player] }));
    return { ...grouped, lines };
  });

  const isFriend = (id: string): boolean =>
    id !== me()?.id && Boolean(amongFriends.data()?.entries.some(({ player }) => player.id === id));

  function replayOf(id: string): string | undefined {
    if (!query.data()?.final) return undefined;
    if (listed().has(id) || id === me()?.id) return replayPath(source.on, id, source.scope);
    return source.scope === BEST_SCORES ? replayPath(source.on, id, "friends") : undefined;
  }

  return { query, shown, isFriend, replayOf };
}
