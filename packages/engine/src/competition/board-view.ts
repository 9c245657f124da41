/** A cached board as one player sees it: with their own latest score, and their friends picked out. */
import {
  BOARD_LINES,
  type Board,
  type Histogram,
  listingOrder,
  NAMED_ON_A_LINE,
  type PlayerScore,
  playersIn,
  rankOf,
  type ScoreLine,
  tallied,
  tiesIn,
} from "./board.ts";

/** Whoever is looking, as their shard knows them now. */
export interface Viewer {
  /** Their id, and those of the guests who were merged into them. */
  ids: readonly string[];
  /** A closed board keeps a merged guest's row, so it may be under any of those ids. */
  rows: readonly PlayerScore[];
  /** Whether the board is known to be older than their first score on it. */
  isNew?: boolean;
}

/** The highest score, up to a limit, that has a player whom the board does not name. */
function unnamedScore({ histogram, top }: Board, most: number): number | undefined {
  const named = tiesIn(top);
  return histogram.find(([score, n]) => score <= most && n > (named.get(score)?.length ?? 0))?.[0];
}

/** A board that may be seconds old, with the viewer on it exactly as their shard has them. */
export function withViewer(board: Board, { ids, rows, isNew }: Viewer): Board {
  const isIn = (others: readonly PlayerScore[], row: PlayerScore): boolean =>
    others.some(({ player, score }) => player.id === row.player.id && score === row.score);
  const outdated = board.top.filter((row) => ids.includes(row.player.id) && !isIn(rows, row));
  let histogram = outdated.reduce((all, { score }) => tallied(all, score, -1), board.histogram);
  let top = board.top.filter((row) => !outdated.includes(row));
  for (const row of rows.filter((own) => !isIn(board.top, own))) {
    // Unless the board is known to lack them, they are taken to be one of those whom it does not name.
    const was =
      isNew || outdated.length > 0 ? undefined : unnamedScore({ histogram, top }, row.score);
    histogram = tallied(was === undefined ? histogram : tallied(histogram, was, -1), row.score, 1);
    top = [...top, row].sort(listingOrder);
  }
  return { histogram, top };
}

/** Where a score stands. `tied` and `beaten` count other players. */
export interface Place {
  score: number;
  rank: number;
  players: number;
  tied: number;
  beaten: number;
}

export function placeAmong(histogram: Histogram, score: number): Place {
  const [rank, players] = [rankOf(score, histogram), playersIn(histogram)];
  const tied = (histogram.find(([other]) => other === score)?.[1] ?? 1) - 1;
  return { score, rank, players, tied, beaten: players - rank - tied };
}

/** The rank of a best score that was stored a moment ago. */
export function placeOn(
  board: Board,
  { id, best, fresh }: { id: string; best: number; fresh?: boolean },
): { rank: number; players: number } {
  const rows = [{ player: { id, name: "" }, score: best }];
  const { histogram } = withViewer(board, { ids: [id], rows, isNew: fresh });
  return { rank: rankOf(best, histogram), players: playersIn(histogram) };
}

/** How many players are in each equal band of scores, from zero up. */
export interface Chart {
  width: number;
  counts: number[];
}

const FEWEST_FOR_A_CHART = 20;
const MOST_BARS = 20;

function chartOf(histogram: Histogram): Chart | null {
  if (playersIn(histogram) < FEWEST_FOR_A_CHART) return null;
  const highest = histogram[0]?.[0] ?? 0;
  const least = (highest + 1) / MOST_BARS;
  const power = 10 ** Math.max(1, Math.floor(Math.log10(least)));
  const width = power * ([1, 2, 2.5, 5].find((step) => step * power >= least) ?? 10);
  const counts = Array.from({ length: Math.floor(highest / width) + 1 }, () => 0);
  for (const [score, players] of histogram) {
    const bar = Math.floor(score / width);
    counts[bar] = (counts[bar] ?? 0) + players;
  }
  return { width, counts };
}

/** A name on a line, with whatever else its row says. */
export type Named<Row extends PlayerScore> = Omit<Row, "score"> & { is?: "you" | "friend" };

/** All that a screen draws of a board. */
export interface BoardView<Row extends PlayerScore = PlayerScore> {
  players: number;
  /** The top scores, and below them those of the viewer and their friends, who are named first. */
  lines: ScoreLine<Named<Row | PlayerScore>>[];
  place: Place | null;
  chart: Chart | null;
}

/** A friend is shown where the board has them, and only if it has counted someone on that score. */
export function viewBoard<Row extends PlayerScore>(
  cached: Board<Row>,
  viewer: Viewer,
  friends: readonly Row[],
): BoardView<Row> {
  const { histogram, top } = withViewer(cached, viewer);
  const friendIds = new Set(friends.map(({ player }) => player.id));
  const listedIds = new Set(top.map(({ player }) => player.id));
  const unlisted = friends.filter(({ player }) => !listedIds.has(player.id));
  const ties = tiesIn([...top, ...unlisted]);

  function namedOn(score: number, players: number): Named<PlayerScore>[] {
    const names = (ties.get(score) ?? []).slice(0, players).map(({ score: _, ...name }) => name);
    const you = names.filter(({ player }) => viewer.ids.includes(player.id));
    const others = names.filter((name) => !you.includes(name));
    const known = [
      ...you.map((name) => ({ ...name, is: "you" as const })),
      ...others.flatMap((name) =>
        friendIds.has(name.player.id) ? { ...name, is: "friend" as const } : [],
      ),
    ];
    const strangers = others.filter(({ player }) => !friendIds.has(player.id));
    return [...known, ...strangers].slice(0, Math.max(known.length, NAMED_ON_A_LINE));
  }

  const lines: BoardView["lines"] = [];
  for (const [index, [score, players]] of histogram.entries()) {
    const named = ties.has(score) ? namedOn(score, players) : [];
    if (index < BOARD_LINES || named[0]?.is)
      lines.push({ rank: rankOf(score, histogram), score, players, named });
  }
  const best = Math.max(...viewer.rows.map(({ score }) => score));
  return {
    players: playersIn(histogram),
    lines,
    place: viewer.rows.length > 0 ? placeAmong(histogram, best) : null,
    chart: chartOf(histogram),
  };
}
