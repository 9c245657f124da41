/** The kinds of public board. Shards fill them, and `Leaderboard` objects close them, by this table. */

import { closeOf, type Day, RATED_GAME } from "@wordhand/engine";
import type { Division } from "@wordhand/engine/divisions";
import { byGame, GAME_IDS, type GameId } from "@wordhand/engine/games";
import { sundayOf, type Week, weekOf } from "@wordhand/engine/leagues";
import { MINUTE_MS } from "../platform/time.ts";
import type { GameDay } from "./shapes/days.ts";

/** What a player has achieved on one day of one game. */
export interface DayResult {
  /** Their best ranked score, if they have one. */
  best: number | null;
  /** Their first try's score, if it was finished and ranked. */
  first: number | null;
}

interface BoardKind {
  /** The games that have such a board, each with the key that it is stored under for ever. */
  keys: Partial<Record<GameId, string>>;
  /** The first and last of the days that share a board with this day. It closes with the last. */
  span: (day: Day) => [Day, Day];
  /** What one day adds to a player's score on the board. */
  points: (result: DayResult) => number | null;
  /** Whether the rated game's rows are filed by division, each of which is a board too. */
  hasDivisions: boolean;
}

const BOARD_KINDS = {
  day: {
    keys: byGame((game) => game),
    span: (day) => [day, day],
    points: ({ best }) => best,
    hasDivisions: true,
  },
  firstTry: {
    keys: byGame((game) => `${game}-first`),
    span: (day) => [day, day],
    points: ({ first }) => first,
    hasDivisions: false,
  },
  week: {
    keys: { [RATED_GAME]: "league" },
    span: (day) => [weekOf(day), sundayOf(weekOf(day))],
    points: ({ best }) => best,
    hasDivisions: false,
  },
} satisfies Record<string, BoardKind>;

export const EVERY_KIND: BoardKind[] = Object.values(BOARD_KINDS);

/** One public board. A `GameDay` is the id of its own day's board. */
export interface BoardId {
  /** One of the table's `keys`. */
  game: string;
  /** The first day of its span. */
  day: Day;
  division?: Division;
}

export function firstTryBoard({ game, day }: GameDay): BoardId {
  return { game: BOARD_KINDS.firstTry.keys[game], day };
}

export function weekBoard(week: Week): BoardId {
  return { game: BOARD_KINDS.week.keys[RATED_GAME], day: week };
}

/** The game whose attempts fill a board. */
export function gameOfBoard(board: BoardId): GameId | undefined {
  return GAME_IDS.find((game) => EVERY_KIND.some(({ keys }) => keys[game] === board.game));
}

/** The boards that a day's play counts on, but for its division's. */
export function boardsFedBy({ game, day }: GameDay): BoardId[] {
  return EVERY_KIND.flatMap(({ keys: { [game]: key }, span }) =>
    key ? { game: key, day: span(day)[0] } : [],
  );
}

export function boardName({ game, day, division }: BoardId): string {
  return division ? `${game}/${day}/${division}` : `${game}/${day}`;
}

const FRESH_MS = { few: 5000, many: 25_000, aShard: 500 };
const FEW_SHARDS = 10;

/**
 * How long a merged board is served before every shard is asked again. A whole day's boards promise to
 * be at most 10 seconds behind, or 30 with many shards. The divisions and The League can wait longer.
 */
export function freshMsOf(board: BoardId, shards: number): number {
  if (shards <= FEW_SHARDS) return FRESH_MS.few;
  const canWait = board.division !== undefined || board.game === weekBoard(board.day).game;
  return Math.max(FRESH_MS.many, canWait ? FRESH_MS.aShard * shards : 0);
}

export function closeOfBoard({ game, day }: Pick<BoardId, "game" | "day">): number {
  const kind = EVERY_KIND.find(({ keys }) => Object.values(keys).includes(game));
  return closeOf(kind?.span(day)[1] ?? day);
}

/**
 * What has closed stays closed while the clock is set back by up to this much. A longer step means
 * that the clock had been wrong, and that what it closed is still to be played.
 */
export const CLOCK_STEP_MS = 12 * 60 * MINUTE_MS;
