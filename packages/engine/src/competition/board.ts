/** How many entries a board lists. */
export const BOARD_SIZE = 100;
/** How many different scores it shows, and how many players it names for each. */
const GROUPS = 50;
export const NAMED_IN_GROUP = 3;

/** What a closed board calls a player who has deleted their account. Nobody may take this name. */
export const DELETED_NAME = "Deleted player";

/** How many players have each score, highest score first. */
export type Histogram = [score: number, players: number][];

export interface PlayerScore {
  player: { id: string; name: string };
  score: number;
}

export interface BoardEntry extends PlayerScore {
  rank: number;
}

/** Everyone who has one score. */
export interface ScoreLine {
  rank: number;
  score: number;
  players: number;
  named: PlayerScore["player"][];
}

export interface Board {
  players: number;
  entries: BoardEntry[];
  groups: ScoreLine[];
  histogram: Histogram;
}

/** Some of a day's players: all of their scores, and those of them that `namesWanted` asks for. */
export interface BoardPart {
  histogram: Histogram;
  top: PlayerScore[];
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
function listingOrder(a: PlayerScore, b: PlayerScore): number {
  return b.score - a.score || (a.player.id < b.player.id ? -1 : 1);
}

export function mergeHistograms(histograms: readonly Histogram[]): Histogram {
  const counts = new Map<number, number>();
  for (const histogram of histograms) {
    for (const [score, players] of histogram) counts.set(score, (counts.get(score) ?? 0) + players);
  }
  return [...counts].sort(([a], [b]) => b - a);
}

/**
 * How many players of each score a board names, in its entries or its groups. `room` multiplies every
 * limit. The histogram is read no further than the answer needs.
 */
export function namesWanted(histogram: Iterable<Histogram[number]>, room = 1): Map<number, number> {
  const wanted = new Map<number, number>();
  let entriesLeft = BOARD_SIZE * room;
  for (const [score, players] of histogram) {
    const most = Math.max(entriesLeft, wanted.size < GROUPS * room ? NAMED_IN_GROUP * room : 0);
    if (most <= 0) break;
    wanted.set(score, Math.min(players, most));
    entriesLeft -= players;
  }
  return wanted;
}

function groupsOf(histogram: Histogram, top: readonly PlayerScore[]): ScoreLine[] {
  const groups = new Map<number, ScoreLine>();
  for (const [score, players] of histogram.slice(0, GROUPS)) {
    groups.set(score, { rank: rankOf(score, histogram), score, players, named: [] });
  }
  for (const { player, score } of top) {
    const named = groups.get(score)?.named;
    if (named && named.length < NAMED_IN_GROUP) named.push(player);
  }
  return [...groups.values()];
}

export function mergeParts(parts: readonly BoardPart[]): Board {
  const histogram = mergeHistograms(parts.map((part) => part.histogram));
  const wanted = namesWanted(histogram);
  const top = parts.flatMap((part) => part.top.filter(({ score }) => wanted.has(score)));
  top.sort(listingOrder);
  return {
    players: histogram.reduce((sum, [, players]) => sum + players, 0),
    entries: top.slice(0, BOARD_SIZE).map((s) => ({ rank: rankOf(s.score, histogram), ...s })),
    groups: groupsOf(histogram, top),
    histogram,
  };
}

/**
 * Where a best score stands on a board that may be a few seconds older than it. A player who is
 * not listed is counted as extra if the board lists everyone, or if they are known to be `fresh`.
 */
export function placeOn(
  board: Board,
  own: { id: string; best: number; fresh?: boolean },
): { rank: number; players: number } {
  const listed = board.entries.some((entry) => entry.player.id === own.id);
  const extra = !listed && (own.fresh || board.players === board.entries.length);
  const rank = rankOf(own.best, board.histogram);
  return { rank, players: Math.max(rank, board.players + (extra ? 1 : 0)) };
}

/** The listed entries with a player's latest best added, at the end if it is below them all. */
export function entriesWith(board: Board, own: PlayerScore): BoardEntry[] {
  const listed = board.entries.find((entry) => entry.player.id === own.player.id);
  if (listed && listed.score >= own.score) return board.entries;
  const overtaken = (entry: BoardEntry): boolean =>
    entry.score < own.score && !(listed && listed.score > entry.score);
  const others = board.entries
    .filter((entry) => entry !== listed)
    .map((entry) => (overtaken(entry) ? { ...entry, rank: entry.rank + 1 } : entry));
  return [...others, { rank: rankOf(own.score, board.histogram), ...own }].sort(listingOrder);
}
