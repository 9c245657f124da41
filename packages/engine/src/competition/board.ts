/** A board is a histogram of every score, and the players whom it names. All ranking starts here. */

/** How many entries a board lists. */
export const BOARD_SIZE = 100;
/** How many different scores it shows, and how many players it names for each. */
export const BOARD_LINES = 50;
export const NAMED_ON_A_LINE = 3;

/** What a closed board calls a player who has deleted their account. Nobody may take this name. */
export const DELETED_NAME = "Deleted player";

/** How many players have each score, highest score first. */
export type Histogram = [score: number, players: number][];

export interface PlayerScore {
  player: { id: string; name: string };
  score: number;
  /** Hands won, in a game that is graded by them. */
  won?: number;
}

/** Everyone's scores or one shard's, and those of the players whom `namesWanted` asks for. */
export interface Board<Row extends PlayerScore = PlayerScore> {
  histogram: Histogram;
  /** Highest first. */
  top: Row[];
}

export function playersIn(histogram: Histogram): number {
  return histogram.reduce((sum, [, players]) => sum + players, 0);
}

/** One more than the number of players with a higher score, so ties share a rank. */
export function rankOf(score: number, histogram: Histogram): number {
  let rank = 1;
  for (const [other, players] of histogram) {
    if (other <= score) break;
    rank += players;
  }
  return rank;
}

/** Equal scores are listed by id, since finishing first earns nothing. */
export function listingOrder(a: PlayerScore, b: PlayerScore): number {
  return b.score - a.score || (a.player.id < b.player.id ? -1 : 1);
}

export function tiesIn<Row extends PlayerScore>(rows: readonly Row[]): Map<number, Row[]> {
  const ties = new Map<number, Row[]>();
  for (const row of rows) {
    const tie = ties.get(row.score) ?? [];
    tie.push(row);
    ties.set(row.score, tie);
  }
  return ties;
}

export function mergeHistograms(histograms: readonly Histogram[]): Histogram {
  const counts = new Map<number, number>();
  for (const histogram of histograms) {
    for (const [score, players] of histogram) counts.set(score, (counts.get(score) ?? 0) + players);
  }
  return [...counts].sort(([a], [b]) => b - a);
}

/** A histogram with one more player on a score, or one fewer. */
export function tallied(histogram: Histogram, score: number, change: 1 | -1): Histogram {
  const at = histogram.findLastIndex(([other]) => other > score) + 1;
  const before = histogram[at]?.[0] === score ? histogram[at][1] : 0;
  const after: Histogram = before + change > 0 ? [[score, before + change]] : [];
  return histogram.toSpliced(at, Math.sign(before), ...after);
}

/**
 * How many players of each score a board names, in its entries or on its lines. `room` multiplies
 * every limit.
 */
export function namesWanted(histogram: Histogram, room = 1): Map<number, number> {
  const wanted = new Map<number, number>();
  let entriesLeft = BOARD_SIZE * room;
  for (const [score, players] of histogram) {
    const most = Math.max(
      entriesLeft,
      wanted.size < BOARD_LINES * room ? NAMED_ON_A_LINE * room : 0,
    );
    if (most <= 0) break;
    wanted.set(score, Math.min(players, most));
    entriesLeft -= players;
  }
  return wanted;
}

/** The shards' boards as one. */
export function mergeParts(parts: readonly Board[]): Board {
  const histogram = mergeHistograms(parts.map((part) => part.histogram));
  const wanted = namesWanted(histogram);
  const rows = parts.flatMap((part) => part.top.filter(({ score }) => wanted.has(score)));
  const ties = tiesIn(rows.sort(listingOrder));
  return { histogram, top: [...ties].flatMap(([score, tie]) => tie.slice(0, wanted.get(score))) };
}

/** A board that names everyone, as a group's does. Ties keep their order. */
export function boardOf<Row extends PlayerScore>(rows: readonly Row[]): Board<Row> {
  return {
    histogram: mergeHistograms([rows.map(({ score }) => [score, 1])]),
    top: rows.toSorted((a, b) => b.score - a.score),
  };
}

/** Everyone who has one score, and those of them who are named. */
export interface ScoreLine<Name = PlayerScore["player"] & { won?: number }> {
  rank: number;
  score: number;
  players: number;
  named: Name[];
}

/** A board as programs are sent it. */
export interface Listing<Row extends PlayerScore = PlayerScore> {
  players: number;
  entries: (Row & { rank: number })[];
  groups: ScoreLine[];
  histogram: Histogram;
}

const MOST_EXACT_SCORES = 1000;
const BANDS = 100;

/** A long histogram keeps its top scores, and rounds the rest down to bands, so that it is small to send. */
function shortened(histogram: Histogram): Histogram {
  if (histogram.length <= MOST_EXACT_SCORES) return histogram;
  const rest = histogram.slice(BOARD_SIZE);
  const width = Math.ceil(((rest[0]?.[0] ?? 0) + 1) / BANDS);
  const banded = rest.map(([score, players]): Histogram[number] => [
    score - (score % width),
    players,
  ]);
  return [...histogram.slice(0, BOARD_SIZE), ...mergeHistograms([banded])];
}

export function listingOf<Row extends PlayerScore>(
  { histogram, top }: Board<Row>,
  size = BOARD_SIZE,
): Listing<Row> {
  const ties = tiesIn(top);
  return {
    players: playersIn(histogram),
    entries: top.slice(0, size).map((row) => ({ rank: rankOf(row.score, histogram), ...row })),
    groups: histogram.slice(0, BOARD_LINES).map(([score, players]) => ({
      ...{ rank: rankOf(score, histogram), score, players },
      named: (ties.get(score) ?? [])
        .slice(0, NAMED_ON_A_LINE)
        .map(({ player, won }) => (won === undefined ? player : { ...player, won })),
    })),
    histogram: shortened(histogram),
  };
}
